<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="ocr">Text in pictures</string>
    <string name="ocr_about">OCR for photos, scans and apps that hide their text</string>
    <string name="ocr_explained">With these models, Handset reads Chinese and Latin text in photos, scanned PDFs and apps that show it only as a picture. The reading is done on this phone.</string>
    <string name="ocr_install">Install</string>
    <string name="ocr_installed">Installed from %1$s</string>
    <string name="ocr_missing">Not installed. The download is 6.3 MB, from PaddlePaddle on Hugging Face.</string>
    <string name="ocr_not_pinned">These are not the files that Handset would download, so their origin is not checked.</string>
    <string name="ocr_pinned">The files match their checksums.</string>
    <string name="ocr_remove">Remove</string>
    <string name="ocr_source">Mirror or folder (optional)</string>
    <string name="ocr_source_about">Such as hf-mirror.com, or /sdcard/Download/ocr</string>
</resources>
