package dev.handset.provider

import dev.handset.schema.VERSION
import dev.handset.schema.asciiRegex
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import io.ktor.client.HttpClient
import io.ktor.client.plugins.HttpRequestTimeoutException
import io.ktor.client.request.HttpRequestBuilder
import io.ktor.client.request.parameter
import io.ktor.client.request.prepareRequest
import io.ktor.client.request.setBody
import io.ktor.client.statement.bodyAsChannel
import io.ktor.http.ContentType
import io.ktor.http.HttpHeaders
import io.ktor.http.HttpMethod
import io.ktor.http.HttpStatusCode
import io.ktor.http.content.TextContent
import io.ktor.http.isSuccess
import io.ktor.utils.io.readBuffer
import kotlinx.io.readByteArray
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.addJsonObject
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.put
import kotlinx.serialization.json.putJsonArray
import okio.IOException
import kotlin.random.Random

/** A provider's refusal, under the code that a turn would fail with. */
class ProviderFailure(val code: String, override val message: String) : Exception(message)

/** Lists a provider's models and tests its connection, without starting the engine. */
class ProviderProbe(private val client: HttpClient, private val secrets: Secrets) {
    /** Throws [ProviderFailure]. */
    suspend fun discover(provider: Provider): List<Model> {
        val reply = send(provider, HttpMethod.Get, "models") {
            if (provider.vendor == Vendor.Anthropic) parameter("limit", ANTHROPIC_PAGE)
        }
        val complaint = "${provider.baseUrl}/models is not a list of models. Check the base URL."
        return parseModelList(reply) ?: throw ProviderFailure("INVALID_REQUEST", complaint)
    }

    /** Asks [model] for a few tokens, since many servers list their models to any key. Throws [ProviderFailure]. */
    suspend fun test(provider: Provider, model: String) {
        val newCapName =
            provider.vendor in setOf(Vendor.OpenAi, Vendor.MiniMax) || REASONING_MODEL.containsMatchIn(model)
        val body = buildJsonObject {
            put("model", model)
            putJsonArray("messages") {
                addJsonObject {
                    put("role", "user")
                    put("content", "Say OK.")
                }
            }
            put(if (newCapName) "max_completion_tokens" else "max_tokens", TEST_TOKENS)
        }
        val reply = send(provider, HttpMethod.Post, "chat/completions") {
            setBody(TextContent(body.toString(), ContentType.Application.Json))
        }
        if (reply.listAt("choices").isEmpty()) throw refusal(provider, HttpStatusCode.OK, reply)
    }

    private suspend fun send(
        provider: Provider,
        verb: HttpMethod,
        path: String,
        more: HttpRequestBuilder.() -> Unit,
    ): JsonElement? = try {
        val request = client.prepareRequest("${provider.baseUrl}/$path") {
            method = verb
            headersFor(provider).forEach { (name, value) -> headers[name] = value }
            more()
        }
        request.execute { response ->
            val body = response.bodyAsChannel().readBuffer(MAX_REPLY_BYTES + 1).readByteArray()
            if (body.size > MAX_REPLY_BYTES) {
                throw ProviderFailure("SERVER", "${provider.name} sent more than the limit of 16 MiB.")
            }
            val json = parseJsonOrNull(body.decodeToString())
            if (response.status.isSuccess()) json else throw refusal(provider, response.status, json)
        }
    } catch (_: HttpRequestTimeoutException) {
        throw ProviderFailure("TIMEOUT", "${provider.name} did not answer in time. Try again later.")
    } catch (failure: IOException) {
        throw ProviderFailure(
            "TRANSPORT",
            "${provider.baseUrl} cannot be reached: ${failure.message}. Check the address and the network.",
        )
    }

    private fun headersFor(provider: Provider): Map<String, String> {
        val headers = buildMap {
            put(HttpHeaders.UserAgent, "Handset/$VERSION")
            secrets.apiKey(provider)?.trim()?.let { key ->
                put(HttpHeaders.Authorization, "Bearer $key")
                // Anthropic's list of models, unlike its chat, refuses a bearer token.
                if (provider.vendor == Vendor.Anthropic) {
                    putAll(listOf("x-api-key" to key, "anthropic-version" to "2023-06-01"))
                }
            }
            provider.sessionHeader?.let { put(it, Random.nextBytes(16).toHexString()) }
            putAll(provider.allHeaders(secrets))
        }
        // The client's own complaint would quote the value.
        val unsendable = headers.entries.find { (_, value) -> value.any { it !in ' '..'~' } } ?: return headers
        throw ProviderFailure(
            "AUTH",
            "The ${unsendable.key} header holds a character that cannot be sent. Copy the key again.",
        )
    }

    private fun refusal(provider: Provider, status: HttpStatusCode, reply: JsonElement?): ProviderFailure {
        val report = (reply as? JsonArray)?.firstOrNull() ?: reply
        val said = report.textAt("error", "message") ?: report.textAt("error") ?: report.textAt("message")
            ?: report.textAt("base_resp", "status_msg")
        val hidden =
            listOfNotNull(secrets.apiKey(provider)) + provider.secretHeaders.mapNotNull { secrets.header(provider, it) }
        val quote = hidden.filter { it.isNotBlank() }
            .fold(said) { text, secret -> text?.replace(secret.trim(), "[hidden]") }
        val kind = refusalKind(status.value, "${report.at("error", "code")} ${report.at("error", "type")} $said")
        val answer = "${status.value}" + quote?.let { ": \"${it.take(MAX_QUOTED)}\"" }.orEmpty()
        return ProviderFailure(kind.code, "${provider.name} answered $answer. ${kind.advice}")
    }

    private companion object {
        const val ANTHROPIC_PAGE = 1000
        const val TEST_TOKENS = 16
        const val MAX_QUOTED = 300
        const val MAX_REPLY_BYTES = 16L * 1024 * 1024
        val REASONING_MODEL = asciiRegex("""(^|/)(gpt-[5-9]|o\d)""")
    }
}
