package dev.handset.extensions

import dev.handset.capability.ServerTools
import dev.handset.capability.isMcpTool
import dev.handset.schema.JsonFile
import dev.handset.schema.at
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import okio.FileSystem
import okio.Path

/** What the MCP servers listed when they were last asked. It needs no engine, only that one's private [folder]. */
class ServerCatalogue(private val fileSystem: FileSystem, private val folder: Path) {
    /** Of the servers that are switched on. */
    fun tools(): ServerTools = buildMap {
        for (server in installedFile(fileSystem, folder).readOrNull()?.servers.orEmpty().filter { it.enabled }) {
            val record = JsonFile(fileSystem, toolRecordOf(server, folder), JsonArray.serializer(), NO_TOOLS)
            val listed = record.readOrNull().orEmpty().associateBy { "mcp__${server.name}__${it.textAt("name")}" }
            for (tool in server.tools.filter(::isMcpTool)) put(tool, listed[tool].at("inputSchema"))
        }
    }
}

/** The engine writes it. */
internal fun toolRecordOf(server: Server, folder: Path) = folder / "mcp/${server.name}.json"

private val NO_TOOLS = JsonArray(emptyList())
