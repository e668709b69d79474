"""The joint distribution of a spin's win and signal, built reel by reel. See docs/pricing.md."""
