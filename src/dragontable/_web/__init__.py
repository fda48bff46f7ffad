"""The page: plain modules, styles and pictures, which the server hands out as they are."""
