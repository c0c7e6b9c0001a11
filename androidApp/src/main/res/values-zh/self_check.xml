<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="check_maker">本机的省电管理</string>
    <string name="check_data">已存数据</string>
    <string name="data_damaged">有一部分已损坏。修复会重启 Handset，尽量重建数据，并保留损坏的文件。</string>
    <string name="repair_data">修复</string>
    <string name="check_work">后台工作</string>
    <string name="diagnostics">诊断文件</string>
    <string name="diagnostics_about">用于反馈问题：包含版本、权限、自检结果和崩溃日志，不含密钥、消息、联系人或文件名。</string>
    <string name="diagnostics_share">分享</string>
    <string name="maker_asus">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在“智能管家”中打开“电力达人”及其选项。\n2. 关闭休眠时清理，并允许 Handset 自启动。</string>
    <string name="maker_huawei">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在“设置”中搜索“应用启动管理”。\n2. 将 Handset 改为手动管理。\n3. 打开自启动、关联启动和后台活动三个开关。</string>
    <string name="maker_meizu">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在“手机管家”中打开“权限管理”，再进入“后台管理”。\n2. 允许 Handset 后台运行。</string>
    <string name="maker_open">打开</string>
    <string name="maker_oppo">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在 Handset 的应用详情中打开“耗电管理”，允许后台运行。\n2. 在同一页面或“设置”的“自启动”列表中允许自启动。\n3. 在最近任务中锁定 Handset。</string>
    <string name="maker_samsung">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在“设置”中打开“电池”，再进入“后台使用限制”。\n2. 将 Handset 移出休眠和深度休眠列表。\n3. 将它加入从不休眠的应用。若那里找不到它，说明其电池使用已不受限制。</string>
    <string name="maker_transsion">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 在 Phone Master 中打开“自启动管理”，允许 Handset。\n2. 在电池设置中关闭应用省电管理。\n3. 在最近任务中锁定 Handset。</string>
    <string name="maker_vivo">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 为 Handset 打开“自启动”。\n2. 在“设置”中打开“电池”，进入“后台耗电管理”，允许 Handset 后台高耗电。\n3. 在最近任务中锁定 Handset。</string>
    <string name="maker_xiaomi">它可能中止任务和自动化，Handset 无法读取其设置。\n1. 为 Handset 打开“自启动”。\n2. 在 Handset 的应用信息中，将“省电策略”设为“无限制”。\n3. 在最近任务中锁定 Handset。</string>
    <string name="no_settings_page">本机不允许 Handset 打开该页面，请在“设置”中查找。</string>
    <string name="shizuku_broken">它已运行并已授权，但无法启动 Handset 的服务，Handset 暂不使用它。请重启 Shizuku 或换一个版本：13.6.0 在部分联发科手机上有此问题。</string>
    <string name="work_lost">有一部分因故障而中止。请在反馈问题时分享诊断文件，然后强行停止 Handset 并重新打开。</string>
</resources>
