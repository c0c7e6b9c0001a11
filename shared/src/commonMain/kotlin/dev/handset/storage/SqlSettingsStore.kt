package dev.handset.storage

import dev.handset.session.Settings
import dev.handset.session.SettingsStore
import dev.handset.storage.db.Database

class SqlSettingsStore(private val storage: Storage) : SettingsStore {
    override fun load(): Settings = storage.read { stored() }

    override fun update(change: (Settings) -> Settings): Settings = storage.write {
        change(stored()).also { settingQueries.put(KEY, toStored(it)) }
    }

    private fun Database.stored(): Settings =
        settingQueries.get(KEY).executeAsOneOrNull()?.let(storedJson::decodeFromString) ?: Settings()

    private companion object {
        const val KEY = "settings"
    }
}
