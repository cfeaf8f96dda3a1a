"""What weather does to a party: rule sets, and the sums that are done with them."""
