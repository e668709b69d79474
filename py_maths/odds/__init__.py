"""The exact odds of one spin, found reel by reel without visiting the cycle, and the algebra of prices."""
