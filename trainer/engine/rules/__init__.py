"""One home for each rule of play. The judge, the search and all above them ask here."""
