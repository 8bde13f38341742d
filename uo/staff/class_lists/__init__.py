"""From a spreadsheet's list of a class to its accounts."""
