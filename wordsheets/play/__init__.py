"""What kinds share for playing on a screen: their data, and the page's scripts."""
