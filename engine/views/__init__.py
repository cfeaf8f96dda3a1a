"""What players and GMs may see of a campaign, and the sums that are done for them."""
