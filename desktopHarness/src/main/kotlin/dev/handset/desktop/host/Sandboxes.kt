package dev.handset.desktop.host

import dev.handset.core.Core
import dev.handset.engine.ocr.Ocr
import dev.handset.provider.Secrets
import dev.handset.rules.Rule
import dev.handset.rules.RuleCheck
import dev.handset.rules.TriggerData
import dev.handset.session.Settings
import dev.handset.sim.PhoneSource
import dev.handset.sim.StoredPhone
import dev.handset.sim.rehearsal.Agents
import dev.handset.sim.rehearsal.Rehearsal
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.sim.rehearsal.rehearse
import dev.handset.storage.Stores
import dev.handset.storage.withUnstoredSettings
import dev.handset.words.verbatim
import kotlinx.coroutines.runBlocking
import okio.FileSystem

/** Runs [use] on a new simulated phone that is deleted afterwards. No rule fires, and the [stores] are closed. */
fun <T> onFreshPhone(
    source: PhoneSource = PhoneSource.SAMPLE,
    stores: Stores = RuleOnlyStores(),
    ocr: Ocr? = null,
    use: suspend Sandbox.() -> T,
): T = stores.use {
    Home.temporary { scratch ->
        runBlocking {
            try {
                Sandbox.of(source, scratch.folder, stores, ocr = ocr).use()
            } finally {
                ocr?.release()
            }
        }
    }
}

/** For a command that works on a home's rules or backups, with no phone of its own. */
fun <T> Home.withCore(use: Core.() -> T): T = onFreshPhone(stores = stores()) { core.use() }

/** Runs [use] on a stored phone, by default that of the simulator's window, and keeps what it changes. */
fun <T> Home.onStoredPhone(name: String = "", use: suspend Sandbox.() -> T): T = lock().use {
    StoredPhone(FileSystem.SYSTEM, phoneNamed(name), source = null).use { stored ->
        stores().use { stores ->
            runBlocking { use(Sandbox(stored.phone, VirtualTime(), folder, stores, phoneName = name)) }
        }
    }
}

/** One rehearsal, on a phone and in a home that are thrown away. [prepare] checks the rule against that phone. */
class DesktopRehearsal(
    private val source: PhoneSource,
    private val given: TriggerData = emptyMap(),
    private val checksConditions: Boolean = true,
    /** Counts from 0. */
    private val trigger: Int? = null,
    private val prepare: (RuleCheck) -> Rule,
) {
    fun ofSteps(settings: Settings): Rehearsal = onFreshPhone(source, RuleOnlyStores(settings)) { rehearseRule() }

    /** With the user's own model. */
    fun ofAgent(settings: Settings, secrets: Secrets, environment: Environment): Rehearsal = Home.temporary { home ->
        val install = desktopEngine(home, findNode(environment), Sandbox.phoneFolderIn(home.folder), environment)
        val agents = Agents.Real(desktopEngineHost(install, secrets))
        val rehearsal = home.stores().withUnstoredSettings(settings).use { stores ->
            runBlocking { Sandbox.of(source, home.folder, stores, agents).rehearseRule() }
        }
        val reason = verbatim(home.quotingLog(rehearsal.run.reason.english))
        rehearsal.copy(run = rehearsal.run.copy(reason = reason))
    }

    private suspend fun Sandbox.rehearseRule() = rehearse(prepare(core.ruleCheck), given, checksConditions, trigger)
}
