"""What runs on both hosts: the agent loop, its tools, and everything that crosses the network."""
