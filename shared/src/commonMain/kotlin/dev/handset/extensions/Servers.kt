package dev.handset.extensions

import dev.handset.engine.ServerSpec
import dev.handset.engine.ToEngine
import dev.handset.schema.BadInput
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import okio.Path
import kotlin.time.Duration.Companion.seconds

/** The user's MCP servers. Every method throws [BadInput]. */
class Servers internal constructor(private val workshop: Workshop, private val vault: Vault?) {
    @Serializable
    private data class Secrets(
        val headers: Map<String, String>? = null,
        val env: Map<String, String>? = null,
        val query: String? = null,
    )

    fun list(): List<Server> = workshop.installed.servers

    /**
     * Takes the place of a server of the same name, and is tested unless it is off. One that fails its test is kept,
     * with its [Server.problem], since it may only be down. A command's relative paths start in [workingFolder].
     */
    suspend fun add(pasted: PastedServer, registry: String = NPM_REGISTRY, workingFolder: Path? = null): Server {
        val spec = pasted.spec
        val query = spec.url?.substringAfter('?', "")?.ifEmpty { null }
        val secrets = Secrets(spec.headers, spec.env, query).takeIf { it != Secrets() }
        if (secrets != null && vault == null) {
            throw BadInput(
                words("server_no_key_store", "There is no key store for the secrets of {name}.", "name" to spec.name),
            )
        }
        val old = list().find { it.name == spec.name }
        workshop.withNewId { id ->
            val request = npxCall(spec)?.let { ToEngine.Install(id, it.first(), registry, isPlugin = false) }
            val program = request?.let { workshop.fetch(it).program }
            val cwd = (spec.cwd ?: workingFolder?.toString()).takeIf { spec.command != null }
            val url = spec.url?.substringBefore('?')
            val server = Server(id, spec.name, url, spec.command, spec.args.orEmpty(), cwd, program)
                .copy(hasSecrets = secrets != null, enabled = pasted.enabled)
            secrets?.let { vault?.set(keyOf(server), Json.encodeToString(it)) }
            workshop.change { copy(servers = servers.filter { it.name != server.name } + server) }
        }
        old?.let(::discard)
        return if (pasted.enabled) test(spec.name) else find(spec.name)
    }

    /** Connects, and records its tools or its problem. */
    suspend fun test(name: String): Server {
        val server = find(name)
        val (tools, problem) = try {
            requirePackage(server)
            val spec = specOf(server) ?: throw BadInput("Its secrets are gone from the key store. Add it again.")
            workshop.inEngine(TEST_LIMIT) { call(ToEngine.tryServer, spec).tools } to null
        } catch (refused: BadInput) {
            server.tools to refused.message
        }
        edit(name) { it.copy(tools = tools, problem = problem) }
        return find(name)
    }

    suspend fun switch(name: String, enabled: Boolean) {
        if (enabled) requirePackage(find(name))
        edit(name) { it.copy(enabled = enabled) }
    }

    suspend fun remove(name: String) {
        val server = find(name)
        edit(name) { null }
        discard(server)
    }

    internal fun specs(): List<ServerSpec> = list().filter { it.enabled }.mapNotNull(::specOf)

    private fun requirePackage(server: Server) {
        if (!server.lacksPackage) return
        throw BadInput(
            words(
                "server_restored",
                "A backup does not hold the package of {name}. Add it again.",
                "name" to server.name,
            ),
        )
    }

    /** Null if its secrets are gone. */
    private fun specOf(server: Server): ServerSpec? = with(server) {
        val secrets = secretsOf(server) ?: return null
        val address = url?.let { listOfNotNull(it, secrets.query).joinToString("?") }
        val spec = ServerSpec(name, address, secrets.headers, command, args, secrets.env, cwd)
        val program = program ?: return spec
        val script = "${workshop.packages / id / program}"
        spec.copy(command = "node", args = listOf(script) + npxCall(spec).orEmpty().drop(1))
    }

    /** Damaged ones count as gone, since a failure here would end every conversation. */
    private fun secretsOf(server: Server): Secrets? = try {
        if (server.hasSecrets) vault?.get(keyOf(server))?.let { Json.decodeFromString<Secrets>(it) } else Secrets()
    } catch (_: IllegalArgumentException) {
        null
    }

    /** The package and its arguments. Android has no npx, and Handset's own installer runs no scripts. */
    private fun npxCall(spec: ServerSpec): List<String>? {
        if (spec.command != "npx") return null
        val words = spec.args.orEmpty().dropWhile { it in setOf("-y", "--yes", "-q", "--quiet", "--") }
        return words.takeIf { it.firstOrNull()?.firstOrNull() !in listOf(null, '-', '/', '.') }
            ?: throw BadInput(
                words(
                    "server_npx_form",
                    "The server {name} must call npx as: npx -y PACKAGE ARGUMENTS.",
                    "name" to spec.name,
                ),
            )
    }

    private fun discard(server: Server) {
        if (server.hasSecrets) vault?.set(keyOf(server), null)
        workshop.discard(server.id)
        workshop.fileSystem.delete(toolRecordOf(server, workshop.folder))
    }

    private suspend fun edit(name: String, edited: (Server) -> Server?) {
        val id = find(name).id
        workshop.change { copy(servers = servers.mapNotNull { if (it.id == id) edited(it) else it }) }
    }

    private fun find(name: String) = list().named(name, kind = "MCP server") { it.name }

    /** By id, so that a secret never goes to another server that takes the name. */
    private fun keyOf(server: Server) = "mcp ${server.id}"

    private companion object {
        val TEST_LIMIT = 30.seconds
    }
}
