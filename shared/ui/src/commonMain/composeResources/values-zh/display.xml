<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="display_black">黑屏：没有内容，或是受保护的页面</string>
    <string name="display_enlarge">实时画面。点按可放大。</string>
    <string name="display_shrink">点按可缩小。</string>
    <string name="display_title">后台屏幕</string>
    <string name="display_withheld">暂不显示</string>
    <string name="shizuku_stands_in">未开启。任务改用 Shizuku，卡片以通知的形式出现</string>
</resources>
