package dev.handset.android.app

import android.app.KeyguardManager
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import androidx.activity.result.contract.ActivityResultContracts
import androidx.core.net.toUri
import dev.handset.android.R
import dev.handset.android.device.appInfoPage
import dev.handset.android.device.requestShizuku
import dev.handset.android.device.restrictedPermissions
import dev.handset.android.device.service
import dev.handset.android.device.settingsPageFor
import dev.handset.android.shortcuts.RuleShortcuts
import dev.handset.backup.MAX_BACKUP_GIB
import dev.handset.capability.Need
import dev.handset.ui.state.KeyStore
import dev.handset.ui.state.Platform
import dev.handset.ui.state.PlatformSwitch
import dev.handset.ui.state.Restriction
import okio.Path

class AndroidPlatform(private val handset: Handset, override val keys: KeyStore) : Platform {
    private val context = handset.context
    private val documents = Documents(context)

    override val lacks = context.getString(R.string.lacks_runtime).takeUnless { context.runtime.isPresent }

    override val restriction =
        Restriction(context.restrictedPermissions()) { context.startActivity(context.appInfoPage()) }

    override val homeScreen get() = RuleShortcuts(context).takeIf { it.canPin }

    override val signInBrowser = SignInTab(context)

    override val switches: List<PlatformSwitch>
        get() = listOf(
            context.switches.floatingBall.shownAs(R.string.ball, R.string.ball_about),
            context.switches.tasksFromApps.shownAs(R.string.tasks_from_apps, R.string.tasks_from_apps_about),
        )

    private fun Switches.Switch.shownAs(title: Int, about: Int) =
        PlatformSwitch(context.getString(title), context.getString(about), isOn, ::set)

    override fun meet(need: Need) {
        when (need) {
            Need.Unlock ->
                context.front.activity.value?.let {
                    context.service<KeyguardManager>().requestDismissKeyguard(it, null)
                }
            Need.Shizuku -> requestShizuku(context)
            is Need.Grant -> context.askFor(need.permission)
            is Need.Reconnect -> context.startActivity(context.settingsPageFor(need.permission))
        }
    }

    override fun copy(text: String) =
        context.service<ClipboardManager>().setPrimaryClip(ClipData.newPlainText(null, text))

    override fun openLink(url: String) =
        context.startActivity(Intent(Intent.ACTION_VIEW, url.toUri()).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))

    override suspend fun pickFiles() =
        documents.fetch(context.front.ask(ActivityResultContracts.OpenMultipleDocuments(), arrayOf("*/*")).orEmpty())

    override suspend fun pickBackup() = context.front.ask(ActivityResultContracts.OpenDocument(), arrayOf("*/*"))
        ?.let { documents.fetch(listOf(it), mostMib = MAX_BACKUP_GIB * 1024).single() }

    override suspend fun <T : Any> save(name: String, write: suspend (Path) -> T): T? =
        context.front.ask(ActivityResultContracts.CreateDocument("application/octet-stream"), name)?.let {
            documents.store(it, write)
        }

    override suspend fun share(name: String, write: suspend (Path) -> Unit) = documents.share(name, write)

    override suspend fun selfCheck() = SelfChecks(handset).afterConnecting()
}
