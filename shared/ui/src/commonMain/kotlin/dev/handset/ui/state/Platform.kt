package dev.handset.ui.state

import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Secrets
import dev.handset.rules.StoredRule
import kotlinx.coroutines.flow.StateFlow
import okio.Path

/** [mend] takes the user to where it is put right. With an [offer], its label, it is shown though nothing is wrong. */
data class SelfCheck(
    val name: String,
    val ok: Boolean,
    val detail: String,
    val mend: (() -> Unit)? = null,
    val offer: String? = null,
    /** What is not granted, if that is the problem. */
    val need: Need? = null,
)

/** A setting that only one platform has, in the user's language. */
class PlatformSwitch(val title: String, val about: String, val isOn: StateFlow<Boolean>, val set: (Boolean) -> Unit)

/** Android holds [permissions] back from an app that was installed from a file, until the user lifts that. */
class Restriction(val permissions: Set<Permission>, val openAppInfo: () -> Unit)

/** A launcher that takes shortcuts. It asks the user itself. */
fun interface HomeShortcuts {
    fun pin(stored: StoredRule)
}

interface KeyStore : Secrets {
    /** Null removes it. */
    fun setApiKey(provider: Provider, key: String?)

    /** For a header whose value is secret. Null removes it. */
    fun setHeader(provider: Provider, name: String, value: String?)
}

internal fun KeyStore.forget(provider: Provider) {
    setApiKey(provider, null)
    for (name in provider.secretHeaders) setHeader(provider, name, null)
}

/** What the screens need of Android or of the desktop. None of it is called on the UI thread. */
interface Platform {
    val keys: KeyStore

    /** Throws if the provider would be reached at another address than its own. */
    fun checkAddress(provider: Provider) = Unit
    val switches: List<PlatformSwitch> get() = emptyList()

    /** What this build cannot work without. Every screen says it. */
    val lacks: String? get() = null

    val restriction: Restriction? get() = null

    val homeScreen: HomeShortcuts? get() = null

    /** Without one, a sign-in opens as any link does. */
    val signInBrowser: SignInBrowser? get() = null

    /** What [model] can answer, if it is only a script. */
    fun scriptedPrompts(model: ModelChoice): List<String>? = null

    /** Sends the user to where they can see to it. */
    fun meet(need: Need)

    fun copy(text: String)

    fun openLink(url: String)

    suspend fun pickFiles(): List<Path>

    /** One file, which may be larger than any other. */
    suspend fun pickBackup(): Path? = pickFiles().firstOrNull()

    /** Asks where to save a file, and has [write] make it. Null if the user cancels. */
    suspend fun <T : Any> save(name: String, write: suspend (Path) -> T): T?

    /** Offers a file that [write] makes to other apps. Where there is no share sheet, it is saved. */
    suspend fun share(name: String, write: suspend (Path) -> Unit) {
        save(name, write)
    }

    suspend fun selfCheck(): List<SelfCheck>
}
