package dev.handset.tools

import dev.handset.capability.Tool
import dev.handset.capability.needing
import dev.handset.device.Device
import dev.handset.device.OcrPort
import dev.handset.device.Permission
import dev.handset.tools.apps.appTools
import dev.handset.tools.browser.browserTools
import dev.handset.tools.clipboard.clipboardTools
import dev.handset.tools.comms.commsTools
import dev.handset.tools.files.fileTools
import dev.handset.tools.files.needingSharedFiles
import dev.handset.tools.media.mediaTools
import dev.handset.tools.notifications.NONE_KEPT
import dev.handset.tools.notifications.PastNotifications
import dev.handset.tools.notifications.notificationTools
import dev.handset.tools.notifications.notifyTool
import dev.handset.tools.screen.BackgroundUse
import dev.handset.tools.screen.Screens
import dev.handset.tools.screen.reaching
import dev.handset.tools.screen.recording.ScreenRecordings
import dev.handset.tools.screen.screenTools
import dev.handset.tools.system.systemTools
import kotlinx.coroutines.CoroutineScope

/** Every tool of the phone, written once over its ports. [scope] runs what outlasts a call. */
fun deviceTools(
    device: Device,
    scope: CoroutineScope,
    past: PastNotifications = NONE_KEPT,
    ocr: OcrPort? = null,
    backgroundUse: BackgroundUse = BackgroundUse(device, scope),
    recordings: ScreenRecordings = ScreenRecordings(),
): List<Tool> = with(device) {
    val screens = Screens(device, scope, ocr, backgroundUse, recordings)
    listOf(
        fileTools(storage, clock, pictures, downloads, ocr).map { it.needingSharedFiles(storage) },
        appTools(screens),
        screenTools(screens).map { it.reaching(screens).needing(Permission.Accessibility) },
        systemTools(device, screens),
        notificationTools(notifications, apps, screen, clock, past).map { it.needing(Permission.Notifications) },
        listOf(notifyTool(device)),
        commsTools(device),
        mediaTools(media),
        clipboardTools(clipboard, shizuku, access),
        browserTools(browser),
    ).flatten()
}
