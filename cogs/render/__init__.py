"""How answers look: words, embeds, buttons and charts. Nothing here sends anything."""
