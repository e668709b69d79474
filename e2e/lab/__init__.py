"""A package, so that the lab that its tests share is closed after the last of them."""
