"""From HR's list to the directory: sheets, then columns, then records, then a plan, which is previewed or applied."""
