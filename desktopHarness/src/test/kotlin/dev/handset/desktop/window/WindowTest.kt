package dev.handset.desktop.window

import androidx.compose.foundation.layout.Box
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.v2.runDesktopComposeUiTest
import dev.handset.desktop.ProductTest
import dev.handset.desktop.host.Environment
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.selfChecks
import dev.handset.desktop.scripted.ScriptedModel
import dev.handset.provider.Model
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import okio.Path
import okio.Path.Companion.toOkioPath
import java.io.File
import java.util.Locale

/** Tests of the window, over the real core, database and engine. Only the system's dialogs are stood in for. */
@OptIn(ExperimentalTestApi::class)
abstract class WindowTest : ProductTest() {
    protected val copied = mutableListOf<String>()
    protected val opened = mutableListOf<String>()

    /** What the user chooses in the next file dialog. */
    protected var picked = emptyList<File>()

    protected fun connect(model: ScriptedModel) = Home(home.toOkioPath()).updateSettings {
        val provider = Provider("local", Vendor.Custom, model.baseUrl, listOf(Model("m")))
        it.withProvider(provider).copy(defaultModel = ModelChoice("local", "m"))
    }

    /** Opens the window on this test's home, and closes it. */
    protected fun window(
        look: AppLook = AppLook(),
        modeFile: File? = null,
        rules: List<File> = emptyList(),
        env: Map<String, String> = emptyMap(),
        use: Window.() -> Unit,
    ) {
        val environment =
            Environment() + mapOf("HOME" to "$folder", "XDG_CONFIG_HOME" to "", "DEEPSEEK_API_KEY" to "") + env
        val place = Home(home.toOkioPath())
        val locale = Locale.getDefault()
        cleanUps += AutoCloseable { Locale.setDefault(locale) }
        Simulator(place, environment, source = null, rules.map { it.toOkioPath() }) { phone ->
            val check = { selfChecks(place, environment, takesLock = false) }
            object : DesktopPlatform(phone, environment, modeFile?.toOkioPath(), check) {
                override fun copy(text: String) = copied.plusAssign(text)

                override fun openLink(url: String) = opened.plusAssign(url)

                override suspend fun pickFiles() = picked.map { it.toOkioPath() }

                override suspend fun <T : Any> save(name: String, write: suspend (Path) -> T) =
                    write(folder.resolve(name).toOkioPath())
            }
        }.use { simulator ->
            runDesktopComposeUiTest(width = 1320, height = 900) {
                mainClock.autoAdvance = false
                val window = Window(this, simulator)
                setContent {
                    Box(window.drawnForPictures, propagateMinConstraints = true) { SimulatorView(simulator, look) }
                }
                window.use()
            }
        }
    }
}
