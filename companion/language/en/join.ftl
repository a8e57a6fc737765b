# The join page, and what the scoreboard shows before its scripts have run.
language-name = English
site-name = Table companion
site-connecting = Connecting to the table…
site-needs-scripts = The scoreboard needs JavaScript.
join-code = Join code
join-the-table = Join the table
join-hint = Anyone who has joined can show you the code, under Menu → Invite.
join-code-changed = The table's join code has been changed. Scan the new square or type the new code to join again.
