package dev.handset.ui.state

import dev.handset.capability.Need
import dev.handset.core.Core
import dev.handset.device.Permission
import dev.handset.engine.Spent
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.session.Settings
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.withContext
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.LocalDate
import kotlinx.datetime.minus
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.milliseconds

/** What a day cost, as the budgets count it. */
data class DayUsage(val date: LocalDate, val spent: Spent) {
    val tokens: Long get() = spent.tokens.toLong()
}

class SettingsHolder internal constructor(
    private val core: Core,
    private val platform: Platform,
    private val work: Work,
) {
    private val noted = MutableStateFlow<SettingsNote?>(null)
    private val usable = MutableStateFlow(usableOf(core.settings.value))
    val settings: StateFlow<Settings> = core.settings.flow

    /** The providers that are switched on, and not known to lack a key. */
    val ready: StateFlow<List<Provider>> = usable

    val note: StateFlow<SettingsNote?> = noted

    /** Picks up what was changed from outside, such as a mode's file. */
    fun reload() {
        core.settings.reload()
        usable.value = usableOf(core.settings.value)
    }

    internal fun save(change: Settings.() -> Settings) {
        core.settings.update(change)
        usable.value = usableOf(core.settings.value)
    }

    fun change(change: Settings.() -> Settings) = work.launch { save(change) }

    private fun usableOf(settings: Settings) = settings.readyProviders(platform.keys)

    fun isScript(provider: Provider) = platform.scriptedPrompts(ModelChoice(provider.id, model = "")) != null

    fun backUp(passphrase: String?) = noting {
        platform.save("handset.backup") {
            SettingsNote.BackupMade(withContext(core.io) { core.backups.write(it, passphrase) })
        }
    }

    fun restore(passphrase: String?, onDone: () -> Unit) = noting {
        val file = platform.pickBackup() ?: return@noting null
        try {
            SettingsNote.BackupRestored(withContext(core.io) { core.backups.restore(file, passphrase) })
        } finally {
            reload()
            onDone()
        }
    }

    fun clearNote() {
        noted.value = null
    }

    internal fun show(note: SettingsNote) {
        noted.value = note
    }

    internal fun noting(task: suspend () -> SettingsNote?) = work.launch {
        noted.value = SettingsNote.Working
        var outcome: SettingsNote? = null
        try {
            outcome = task()
        } finally {
            noted.value = outcome
        }
    }

    val switches get() = platform.switches

    /** The permissions that Android may hold back until the user lifts its restriction. */
    val restricted: Set<Permission> = platform.restriction?.permissions.orEmpty()

    fun on(event: NeedEvent) {
        when (event) {
            is NeedEvent.Meet -> meet(event.need)
            NeedEvent.OpenAppInfo -> platform.restriction?.openAppInfo?.invoke()
        }
    }

    fun meet(need: Need) = work.launch { platform.meet(need) }

    /** Each thing that the user can grant, with what is in its way. It looks again and again. */
    val permissions: Flow<List<GrantState>> = flow {
        while (true) {
            val shizuku = GrantState(permission = null, Need.Shizuku.takeUnless { core.device.shizuku.isReady() })
            val stoodIn = Permission.Accessibility.takeIf { shizuku.need == null }
            emit(Permission.entries.map { GrantState(it, needFor(it), isStoodIn = it == stoodIn) } + shizuku)
            delay(500.milliseconds)
        }
    }.flowOn(work.scope.coroutineContext.minusKey(Job))

    private fun needFor(permission: Permission) = when {
        !core.device.access.isGranted(permission) -> Need.Grant(permission)
        else -> Need.Reconnect(permission).takeUnless { core.device.access.isConnected(permission) }
    }

    suspend fun usage(days: Int = 14): List<DayUsage> = work.read {
        val today = core.wallClock.now().toLocalDateTime(core.device.clock.zone).date
        val dates = (days - 1 downTo 0).map { today.minus(it, DateTimeUnit.DAY) }
        core.bareEngine.spentOn(dates).map { DayUsage(it.date, it.spent) }
    }

    suspend fun selfCheck() = work.read { platform.selfCheck() }

    fun mend(check: SelfCheck) = work.launch { check.mend?.invoke() }

    suspend fun engineLog(): List<String> = work.read {
        val file = core.install.logFile.takeIf(core.files::exists)
        file?.let { core.files.read(it) { readUtf8() } }.orEmpty().lines().filter { it.isNotBlank() }.takeLast(500)
    }

    fun restartEngine() = work.launch { core.conversations.restartEngine() }
}
