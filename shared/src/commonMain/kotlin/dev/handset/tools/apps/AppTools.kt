package dev.handset.tools.apps

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.needing
import dev.handset.capability.needingIf
import dev.handset.capability.startingActivities
import dev.handset.capability.tool
import dev.handset.device.AppsPort
import dev.handset.device.InstalledApp
import dev.handset.device.Permission
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.schema.listAt
import dev.handset.schema.mentions
import dev.handset.schema.nearest
import dev.handset.schema.readsAs
import dev.handset.schema.textAt
import dev.handset.tools.files.isOutsideWorkspace
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.Screens
import dev.handset.tools.screen.comparable
import dev.handset.tools.word
import dev.handset.words.words
import kotlinx.serialization.Serializable

internal fun appTools(screens: Screens): List<Tool> {
    val apps = screens.device.apps
    val storage = screens.device.storage
    return listOf(
        appList(apps).needing(Permission.AppList),
        appInfo(apps).namingAnApp(apps),
        appLaunch(screens).openingAnApp(apps),
        appOpenLink(screens).openingAnApp(apps),
        appSendIntent(screens).openingAnApp(apps),
        navigate(screens).startingActivities(),
        emailDraft(screens).startingActivities(),
        shareToApp(screens).namingAnApp(apps).startingActivities().needingIf(Need.Grant(Permission.Files)) { args ->
            args.listAt("files").any { storage.isOutsideWorkspace(it.textAt().orEmpty()) }
        },
    )
}

private fun Tool.namingAnApp(apps: AppsPort) = needingIf(Need.Grant(Permission.AppList)) { args ->
    val name = args.textAt("app")
    name != null && apps.find(name.trim()) == null
}

/** The background display is a choice, which an agent can do without. */
internal fun Tool.onEitherDisplay() =
    needing { args -> if (args.textAt("screen") == Display.Agent.word) listOf(Need.Shizuku) else emptyList() }

private fun Tool.openingAnApp(apps: AppsPort) = onEitherDisplay().namingAnApp(apps).startingActivities()

internal const val APP_DOC = "Its name or package."

/** The one app that [name] means. Throws [ToolFailure] with the candidates if there is not exactly one. */
internal fun AppsPort.named(name: String): InstalledApp {
    // A package is found without the list, which may need a permission.
    find(name.trim())?.let { return it }
    val all = installed()
    val wanted = comparable(name).ifEmpty { invalidArguments("app must not be blank.") }
    val matches = all.filter { it.packageName.lowercase() == wanted }
        .ifEmpty { all.filter { comparable(it.label) == wanted } }
        .ifEmpty { all.filter { it.hasLauncherIcon && wanted in comparable(it.label) } }
        .ifEmpty { all.filter { it.label.readsAs(wanted) } }
        .ifEmpty { all.filter { it.hasLauncherIcon && it.label.mentions(wanted) } }
    return matches.singleOrNull() ?: when {
        matches.isNotEmpty() ->
            failed("${quoted(name)} fits ${matches.joinToString(limit = 10) { it.title }}. Give the package.")
        else -> {
            val close = nearest(name, all.map { it.label })?.let { "Did you mean ${quoted(it)}?" }
            val reason = words("app_not_installed", "No app {app} is installed.", "app" to quoted(name))
            failed(reason, advice = close ?: "app_list shows those that are.")
        }
    }
}

internal val InstalledApp.title get() = "${quoted(label)} ($packageName)"

@Serializable
internal data class ListApps(
    @Doc("Part of a name or package.") val query: String = "",
    @Doc("Include those with no launcher icon.") val all: Boolean = false,
    @Within(0, 100_000) val offset: Int = 0,
)

private fun appList(apps: AppsPort) = tool<ListApps>(
    name = "app_list",
    group = Group.Apps,
    risk = Risk.Read,
    description = "List the installed apps.",
    reads = Reads.usersOwn(TextSource.Apps),
    summary = { words("app_list", "List the apps") },
) { (query, all, offset) ->
    apps.installed()
        .filter { (all || it.hasLauncherIcon) && "${it.label} ${it.packageName}".mentions(comparable(query)) }
        .sortedBy { it.label.lowercase() }
        .page("apps", offset) { it.title }
}

@Serializable
internal data class NameApp(@Doc(APP_DOC) @Means(Meaning.App) val app: String)

private fun appInfo(apps: AppsPort) = tool<NameApp>(
    name = "app_info",
    group = Group.Apps,
    risk = Risk.Read,
    description = "One app's version, and the permissions that it holds.",
    reads = null,
    summary = { words("app_info", "Read about the app {app}", "app" to quoted(it.app)) },
) { (name) ->
    with(apps.named(name)) {
        val kind = if (isSystem) "a system app" else "installed by the user"
        val permissions = apps.permissionsOf(packageName).map { it.removePrefix("android.permission.") }.sorted()
        ToolResult(
            "$title, version ${quoted(version)}, $kind${if (hasLauncherIcon) "" else ", with no launcher icon"}.\n" +
                "Permissions: ${permissions.joinToString(limit = 60).ifEmpty { "none" }}.",
        )
    }
}
