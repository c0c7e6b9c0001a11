<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#F9FAFB</color>
    <color name="paper">#151517</color>
</resources>
