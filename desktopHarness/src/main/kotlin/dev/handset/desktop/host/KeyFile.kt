package dev.handset.desktop.host

import dev.handset.extensions.Vault
import dev.handset.provider.Provider
import dev.handset.schema.BadInput
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import java.nio.file.Files
import java.nio.file.StandardCopyOption

/** Keys from the window, and MCP servers' secrets. They are outside the home, in a file only the user can read. */
class KeyFile(environment: Environment) : Vault {
    private val path = (environment.config / "keys.json").toNioPath()

    operator fun get(provider: Provider): String? = get(provider.keyName)

    operator fun set(provider: Provider, key: String?) = set(provider.keyName, key)

    override fun get(name: String): String? = stored().textAt(name)

    override fun set(name: String, secret: String?) {
        val others = stored() - name
        val keys = JsonObject(if (secret == null) others else others + (name to JsonPrimitive(secret)))
        // A temporary file is made for its owner alone.
        val staged = Files.createTempFile(Files.createDirectories(path.parent), "keys", null)
        Files.move(Files.writeString(staged, "$keys"), path, StandardCopyOption.ATOMIC_MOVE)
    }

    private fun stored(): JsonObject {
        if (!Files.exists(path)) return JsonObject(emptyMap())
        return parseJsonOrNull(Files.readString(path)) as? JsonObject ?: throw BadInput("$path is damaged. Delete it.")
    }
}
