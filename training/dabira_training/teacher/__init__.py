"""A large tagger, too slow to ship, whose chances for each letter teach the small one."""
