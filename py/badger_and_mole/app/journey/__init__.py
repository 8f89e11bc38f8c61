"""The journey, as the children see it: the path, its stops and parcels, and the feast."""
