package dev.handset.desktop.host

import dev.handset.provider.Vendor
import dev.handset.provider.resolve
import dev.handset.session.Settings
import dev.handset.ui.state.SelfCheck
import dev.handset.ui.words.localized
import dev.handset.words.Words
import kotlinx.coroutines.runBlocking

/** What Handset needs on this computer. The window holds the home's lock already, and can [repair] it. */
fun selfChecks(
    home: Home,
    environment: Environment,
    takesLock: Boolean,
    isKnownSound: Boolean = false,
    repair: (() -> Unit)? = null,
): List<SelfCheck> {
    val node = probe("node") { findNode(environment).run { "$version at $path" } }
    return listOf(
        SelfCheck("java", ok = true, "${Runtime.version()} at ${System.getProperty("java.home")}"),
        node,
        when {
            node.ok -> probe("engine") {
                runBlocking { withBareEngine(environment) { it.use { "It starts and answers." } } }
            }
            else -> SelfCheck("engine", ok = false, "It cannot start without Node.")
        },
        checkHome(home, takesLock, isKnownSound, repair),
        probe("model") { describeModel(home.loadSettings().overriddenBy(environment), environment) },
    )
}

private fun checkHome(home: Home, takesLock: Boolean, isKnownSound: Boolean, repair: (() -> Unit)?): SelfCheck {
    var damage: Words? = null
    val check = probe("home") {
        (if (takesLock) home.lock() else null).use {
            if (!isKnownSound) damage = home.repair.findDamage()?.wording
            if (damage == null) "${home.folder}, with ${home.withSessions { it.list().size }} conversations" else ""
        }
    }
    val found = damage ?: return check
    if (repair == null) return SelfCheck("home", ok = false, "$found Run handset doctor --repair.")
    return SelfCheck("home", ok = false, found.localized(), mend = repair)
}

/** For a home whose lock the caller holds, and that is not open. Null if nothing was damaged. */
fun repairHome(home: Home, environment: Environment): Words? {
    // So that a sound home needs no Node.
    val damage = home.repair.findDamage() ?: return null
    return runBlocking { withBareEngine(home, environment) { home.repair.repair(damage, it) } }
}

private fun describeModel(settings: Settings, environment: Environment): String {
    val choice = settings.allProviders.resolve(chosen = null, settings.defaultModel).choice
    val provider = settings.provider(choice.provider)
    val secrets = EnvironmentSecrets(environment, inUse = settings.defaultProvider)
    secrets.checkNothingIsWithheld(provider)
    val hasKey = secrets.apiKey(provider) != null
    if (!hasKey && provider.vendor == Vendor.DeepSeek) {
        return "No key, so a scripted demo answers. Set DEEPSEEK_API_KEY, or pass --base-url and --model."
    }
    val key = when {
        provider.isAccount -> "signed in"
        hasKey -> "with a key"
        else -> "with no key"
    }
    return "${choice.model} from ${provider.name}, $key. Try it with handset providers test ${provider.id}."
}

private fun probe(name: String, look: () -> String) = try {
    SelfCheck(name, ok = true, look())
} catch (failure: Exception) {
    SelfCheck(name, ok = false, failure.message ?: failure.toString())
}
