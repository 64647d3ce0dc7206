"""Text, YAML, zips and folders. Nothing here knows of Canasta."""
