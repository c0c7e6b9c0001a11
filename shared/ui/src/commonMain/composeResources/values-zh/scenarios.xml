<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="chat_menu">此对话的更多选项</string>
    <string name="record">录制页面</string>
    <string name="record_about">保存 Handset 操作过的页面，以便在模拟器中演练</string>
    <string name="record_all_screenshots">保留全部截图</string>
    <string name="record_all_screenshots_about">图片中的文字无法替换。关闭时，可能显示隐私文字的截图不会保存，但照片仍会保留。</string>
    <string name="record_app">%1$s：%2$d 个页面，%3$d 个步骤，%4$d 张截图</string>
    <string name="record_discard">放弃</string>
    <string name="record_empty">开始录制后，Handset 还没有操作过应用。</string>
    <string name="record_finish">完成</string>
    <string name="record_full">录制已满，共 %1$d 个页面</string>
    <string name="record_progress">正在录制，已有 %1$d 个页面</string>
    <string name="record_texts">其中的全部文字</string>
    <string name="record_title">保存录制内容</string>
    <string name="scenario_export">导出为测试场景</string>
    <string name="scenario_hide">其他要隐藏的文字</string>
    <string name="scenario_replace">替换</string>
    <string name="scenario_warning">号码、地址和联系人姓名已被替换。其他隐私内容仍会保留，分享前请先通读。</string>
</resources>
