<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="add_to_home">添加到主屏幕</string>
    <string name="again_about">把这个任务存为自动化，点一下就能运行，不用模型，也不消耗 token。</string>
    <string name="again_cannot">这个任务无法重复</string>
    <string name="again_checks">屏幕上的每一步都会先确认页面和之前相同。如果应用变了，它不会触碰任何东西，而是询问你。如果应用停在别的页面，会重新启动它，那里未保存的内容可能会丢失。</string>
    <string name="again_name">名称</string>
    <string name="again_name_taken">已有一个自动化使用这个名称。</string>
    <string name="again_open">打开这个自动化</string>
    <string name="again_save">保存自动化</string>
    <string name="again_saved">已保存</string>
    <string name="again_saved_about">“%1$s”已加入自动化，点一下即可运行。</string>
    <string name="do_again">再做一次</string>
    <string name="handover_agent">让智能体完成</string>
    <string name="handover_by_hand">自己手动完成</string>
    <string name="handover_done">已经完成</string>
    <string name="handover_heading">上次运行需要你来处理</string>
    <string name="handover_leave">不做了</string>
    <string name="handover_left">还没有做</string>
</resources>
