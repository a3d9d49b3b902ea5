# The tests in there run in a process of their own, with their package installed.
collect_ignore = ["frozen"]
