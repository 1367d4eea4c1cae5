"""Records on their way in and out: files, links, spreadsheets, and merging what arrives."""
