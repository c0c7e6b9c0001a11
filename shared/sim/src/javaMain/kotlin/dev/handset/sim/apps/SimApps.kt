package dev.handset.sim.apps

import dev.handset.device.AppsPort
import dev.handset.device.InstalledApp
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.sim.SimPhone
import dev.handset.sim.effect

class SimApps internal constructor(private val phone: SimPhone) : AppsPort {
    private val dumped by lazy { phone.dump?.takeIf { it.packageName !in phone.tasks.apps }?.packageName }

    override val ownPackage = OWN_PACKAGE

    override fun installed(): List<InstalledApp> {
        phone.needs(Permission.AppList)
        return all()
    }

    override fun find(packageName: String) =
        unscripted().find { it.packageName == packageName } ?: phone.tasks.apps[packageName]?.let(::installed)

    /** What the phone itself knows, whatever Handset may see. */
    fun all(): List<InstalledApp> = unscripted() + phone.tasks.apps.values.map(::installed)

    private fun unscripted() = listOfNotNull(
        dumped?.let { InstalledApp(it, label = it, version = "1.0", isSystem = false, hasLauncherIcon = true) },
        SHIZUKU.takeIf { phone.state.shizuku },
    )

    private fun installed(app: SimApp) = InstalledApp(app.packageName, app.label, app.version, app.system, app.icon)

    override fun permissionsOf(packageName: String) = phone.tasks.apps[packageName]?.permissions.orEmpty()

    /** What its file spells out. A label with a value in it shows the user's data. */
    override fun shippedTexts(packageName: String) = phone.tasks.apps[packageName]?.run {
        val items = pages.values.flatMap { it.allItems }
        items.flatMap { it.labels + it.detail + it.description + it.tabs.orEmpty() } + pages.values.map { it.title } +
            bar.map { it.label }
    }.orEmpty().filter { it.isNotEmpty() && '{' !in it }.toSet()

    override fun handlers(intent: Intent): List<String> {
        val takers = when (intent.action) {
            Intent.MAIN -> all().filter { it.hasLauncherIcon }.map { it.packageName }
            else -> phone.tasks.apps.values.filter { it.filterFor(intent) != null }.map { it.packageName }
        }
        return takers.filter { intent.packageName == null || it == intent.packageName }
    }

    override fun start(intent: Intent) = start(intent, MAIN_DISPLAY)

    /** Where Android would show a chooser, the first app takes it. */
    internal fun start(intent: Intent, display: Int): Boolean {
        val app = handlers(intent).firstOrNull() ?: return false
        val filter = phone.tasks.apps[app]?.filterFor(intent)
        val link = intent.data.orEmpty()
        val extras = intent.extras.mapValues { it.value.content }
        val values = mapOf(
            "link" to link,
            "rest" to link.removePrefix(filter?.link.orEmpty()).substringBefore('?'),
            "text" to (extras[Intent.EXTRA_TEXT] ?: extras["sms_body"]).orEmpty(),
            "files" to intent.files.joinToString(),
        ).filterValues { it.isNotEmpty() }
        val where = "display" to if (display == MAIN_DISPLAY) "main" else "background"
        val carried = (extras - Intent.EXTRA_TEXT + values - "rest" - "kind").toList().toTypedArray()
        phone.apply(
            when (intent.action) {
                Intent.MAIN -> effect("app.opened", "app" to app, where)
                else -> effect("intent.sent", *carried, "app" to app, "action" to intent.action, where)
            },
        )
        val given = values + partsOf(link, filter?.link.orEmpty()) + extras.mapKeys { "extra.${it.key}" } +
            numberIn(link) + eventTimesIn(extras, phone.clock.zone)
        val usual = Landing(filter?.page, given)
        val landing = (if (filter?.clock == true) ClockIntents(phone).take(intent, usual) else usual) ?: return true
        if (intent.startsAnew) phone.tasks.closeAllOf(app)
        phone.tasks.open(display, app, landing.page, landing.values)
        if (filter != null) {
            val shown = phone.tasks.front(display)?.values.orEmpty()
            Script(phone, phone.tasks.apps.getValue(app), display, shown).run(filter.steps)
        }
        return true
    }

    private fun SimApp.filterFor(intent: Intent) = opens.find { filter ->
        filter.action == intent.action && filter.link?.let { intent.data?.startsWith(it) == true } != false &&
            (filter.type == null || filter.type == intent.mimeType)
    }

    private companion object {
        val SHIZUKU =
            InstalledApp("moe.shizuku.privileged.api", "Shizuku", "13.5", isSystem = false, hasLauncherIcon = false)
    }
}
