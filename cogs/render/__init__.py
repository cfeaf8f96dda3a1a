"""How replies look: words, embeds, buttons and charts. Nothing here sends anything."""
