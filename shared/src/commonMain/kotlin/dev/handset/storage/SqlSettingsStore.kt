package dev.handset.storage

import dev.handset.schema.salvage
import dev.handset.session.Settings
import dev.handset.session.SettingsStore
import dev.handset.storage.db.Database
import dev.handset.words.words

class SqlSettingsStore(private val storage: Storage) : SettingsStore {
    override fun load(): Settings = storage.read { stored() }

    override fun update(change: (Settings) -> Settings): Settings = storage.write {
        change(stored()).also {
            settingQueries.put(KEY, toStored(it))
            storage.eraseNotificationsRuledOutBy(it)
        }
    }

    internal fun isDamaged() = storage.read { storedOrNull() } == null

    /** Keeps what can be read of them, and gives the rest their defaults. */
    internal fun salvage() {
        storage.write {
            val json = settingQueries.get(KEY).executeAsOne()
            settingQueries.put(KEY, toStored(storedJson.salvage(Settings.serializer(), json)))
        }
    }

    /** Never the defaults in their place, which would lift what the user has ruled out. */
    private fun Database.stored(): Settings = storedOrNull() ?: throw damage(DAMAGED_SETTINGS)

    private fun Database.storedOrNull(): Settings? =
        decodeOrNull(settingQueries.get(KEY).executeAsOneOrNull() ?: return Settings())

    private companion object {
        const val KEY = "settings"
    }
}

internal val DAMAGED_SETTINGS = words("settings_damaged", "The record of the settings is damaged.")
