"""Django's English puts the month first, which half of its readers would misread in 01/02."""

DATE_FORMAT, SHORT_DATE_FORMAT, MONTH_DAY_FORMAT = "j F Y", "j M Y", "j F"
