<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="ocr">图片文字识别</string>
    <string name="ocr_about">识别照片、扫描件，以及不提供文字的应用</string>
    <string name="ocr_explained">安装这些模型后，Handset 可以识别照片、扫描版 PDF，以及只以图像显示文字的应用中的中文和拉丁文字。识别在本机完成。</string>
    <string name="ocr_install">安装</string>
    <string name="ocr_installed">已从 %1$s 安装</string>
    <string name="ocr_missing">尚未安装。需从 Hugging Face 上的 PaddlePaddle 下载 6.3 MB。</string>
    <string name="ocr_not_pinned">这些不是 Handset 会下载的文件，因此未验证其来源。</string>
    <string name="ocr_pinned">文件与校验和一致。</string>
    <string name="ocr_remove">移除</string>
    <string name="ocr_source">镜像或文件夹（可选）</string>
    <string name="ocr_source_about">例如 hf-mirror.com 或 /sdcard/Download/ocr</string>
</resources>
