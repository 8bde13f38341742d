"""Who a player is: names, passwords, and setting a forgotten one."""
