package dev.handset.sim

import dev.handset.device.CommandResult
import dev.handset.device.Namespace
import dev.handset.device.Radio
import dev.handset.device.ShizukuPort
import dev.handset.sim.screen.CURRENT_KEYBOARD
import kotlinx.coroutines.delay
import kotlin.concurrent.Volatile
import kotlin.time.Duration.Companion.seconds

/** The commands that the tools run as the shell user. */
class SimShizuku internal constructor(private val phone: SimPhone) : ShizukuPort {
    @Volatile
    private var hasFailed = false

    override fun isReady() = phone.state.shizuku && !(phone.state.shizukuBroken && hasFailed)

    override suspend fun connect(): Boolean {
        if (!isReady()) return false
        hasFailed = false
        if (!phone.state.shizukuBroken) return true
        // Shizuku never answers, so Handset finds out by waiting.
        delay(15.seconds)
        hasFailed = true
        return false
    }

    override suspend fun run(argv: List<String>): CommandResult {
        needsService()
        if (argv.first() == "cmd") SimSystemCommands(phone).run(argv.drop(1))?.let { return it }
        val radio = RADIOS[argv.getOrNull(1)]
        val namespace = namespaceNamed(argv.getOrNull(2))
        val isSwitch = argv.size == 3 && argv[0] == "svc"
        val isPut = argv.size == 5 && argv.take(2) == listOf("settings", "put")
        val isDelete = argv.size == 4 && argv.take(2) == listOf("settings", "delete")
        when {
            isSwitch && radio != null -> phone.radios.switch(radio, on = argv[2] == "enable")
            isPut && namespace != null -> phone.settings.store(namespace, argv[3], argv[4])
            isDelete && namespace != null -> phone.settings.store(namespace, argv[3], value = null)
            argv.size == 3 && argv.take(2) == listOf("ime", "enable") -> Unit
            argv.size == 3 && argv.take(2) == listOf("ime", "set") ->
                phone.settings.store(Namespace.Secure, CURRENT_KEYBOARD, argv[2])
            argv[0] == "input" && phone.input.command(argv.drop(1)) -> Unit
            else -> return CommandResult(exitCode = 127, "The simulator does not know ${argv.joinToString(" ")}.")
        }
        return CommandResult(exitCode = 0, output = "")
    }

    suspend fun needsService() {
        check(phone.state.shizuku) { "Shizuku is not running." }
        check(connect()) { "Shizuku did not start Handset's service." }
    }

    private companion object {
        val RADIOS = mapOf("wifi" to Radio.Wifi, "bluetooth" to Radio.Bluetooth, "data" to Radio.MobileData)
    }
}
