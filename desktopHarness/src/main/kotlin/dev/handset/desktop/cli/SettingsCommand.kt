package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.engine.ToolCategory
import dev.handset.session.Mode
import dev.handset.session.Settings
import kotlinx.serialization.Serializable

class SettingsCommand(surroundings: Surroundings) :
    Command(
        "settings",
        "Show or set the default permission, the shell, the web and the notification history.",
        surroundings,
    ) {
    private val permission by option(help = "What a new conversation starts with")
        .choice(Mode.Permission.entries.associateBy { it.word })
    private val shell by option(help = "Shell commands").choice("on" to true, "off" to false)
    private val web by option(help = "Search, fetch and the hidden browser").choice("on" to true, "off" to false)
    private val notificationHistory by option(help = "Keep notifications for seven days. Off erases them")
        .choice("on" to true, "off" to false)
    private val homeFolder by homeOption()
    private val json by jsonOption()

    @Serializable
    private class Report(
        val permission: Mode.Permission,
        val shell: Boolean,
        val web: Boolean,
        val notificationHistory: Boolean,
    )

    override fun run() {
        val home = homeAt(homeFolder)
        val unchanged = listOfNotNull<Any>(permission, shell, web, notificationHistory).isEmpty()
        val settings = if (unchanged) home.loadSettings() else home.updateSettings(::changed)
        val off = settings.disabledTools
        val report = Report(
            settings.defaultPermission,
            shell = ToolCategory.Shell !in off,
            web = ToolCategory.Web !in off,
            notificationHistory = settings.notificationHistory,
        )
        if (json) return terminal.json(report)
        val rows = listOf(
            listOf("Default permission", report.permission.word),
            listOf("Shell", if (report.shell) "on" else "off"),
            listOf("Web", if (report.web) "on" else "off"),
            listOf("Notification history", if (report.notificationHistory) "on" else "off"),
        )
        terminal.line(table(rows))
    }

    private fun changed(stored: Settings) = stored
        .copy(defaultPermission = permission ?: stored.defaultPermission)
        .copy(notificationHistory = notificationHistory ?: stored.notificationHistory)
        .withTools(ToolCategory.Shell, isOn = shell ?: (ToolCategory.Shell !in stored.disabledTools))
        .withTools(ToolCategory.Web, isOn = web ?: (ToolCategory.Web !in stored.disabledTools))
}
