package dev.handset.sim

import dev.handset.device.CommandResult
import dev.handset.device.MAIN_DISPLAY
import dev.handset.sim.apps.BACKGROUND_DISPLAY
import dev.handset.sim.apps.OpenPage

/** Android's `cmd activity` and `cmd appops`, with their output in Android's form. An app's open pages are its task. */
internal class SimSystemCommands(private val phone: SimPhone) {
    private val displays get() = listOfNotNull(MAIN_DISPLAY, BACKGROUND_DISPLAY.takeIf { phone.ui.background != null })

    /** Null if it is none of them. */
    fun run(args: List<String>): CommandResult? = synchronized(phone) {
        when {
            args == listOf("activity", "stack", "list") -> done(displays.joinToString("") { tasksOn(it) })
            args.size == 5 && args.take(3) == listOf("activity", "display", "move-stack") -> move(args[3], args[4])
            args.size == 4 && args.take(2) == listOf("appops", "get") -> forApp(args[2]) { modeOf(args[2], args[3]) }
            args.size == 5 && args.take(2) == listOf("appops", "set") -> forApp(args[2]) {
                set(args[2], args[3], args[4])
            }
            else -> null
        }
    }

    private fun done(output: String) = CommandResult(exitCode = 0, output)

    private fun idOf(app: String) = "${app.hashCode().mod(1_000_000)}"

    private fun appsOn(display: Int) = phone.tasks.stack(display).asReversed().map { it.app }.distinct()

    private fun tasksOn(display: Int) = appsOn(display).withIndex().joinToString("") { (depth, app) ->
        "RootTask id=${idOf(app)} bounds=$WHOLE displayId=$display userId=0\n" +
            "  taskId=${idOf(app)}: $app/.Main bounds=$WHOLE userId=0 visible=${depth == 0} " +
            "topActivity=ComponentInfo{$app/.Main}\n\n"
    }

    private fun move(id: String, target: String): CommandResult {
        val to = displays.find { "$it" == target } ?: return CommandResult(FAILED, "Unknown displayId=$target")
        val app =
            (displays - to).flatMap(::appsOn).find { idOf(it) == id } ?: return CommandResult(FAILED, "No task $id")
        phone.changeUi {
            val pages = (main + background.orEmpty()).filter { it.app == app }.map { it.copy(focus = null) }
            fun List<OpenPage>.after(display: Int) =
                filter { it.app != app } + if (display == to) pages else emptyList()
            copy(main = main.after(MAIN_DISPLAY), background = background?.after(BACKGROUND_DISPLAY))
        }
        return done("")
    }

    private fun forApp(app: String, answer: () -> String) =
        if (phone.apps.find(app) == null) CommandResult(FAILED, "Error: No UID for $app in user 0") else done(answer())

    private fun modeOf(app: String, operation: String) =
        phone.ui.appOps[app]?.get(operation)?.let { "$operation: $it\n" } ?: "No operations.\nDefault mode: allow\n"

    private fun set(app: String, operation: String, mode: String): String {
        phone.changeUi {
            val modes = (appOps[app].orEmpty() + (operation to mode)).filterValues { it != "allow" }
            copy(appOps = (appOps + (app to modes)).filterValues { it.isNotEmpty() })
        }
        return ""
    }

    private companion object {
        const val WHOLE = "[0,0][1080,2400]"
        const val FAILED = 255
    }
}
