package dev.handset.memory

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class MemoryTextTest {
    private fun examples(text: String) = text.trimIndent().split('\n', '|').map(String::trim)

    @Test
    fun preferencesAndInstructionsAreNotPrivate() {
        val plain = examples(
            """
            I am vegetarian | The user is vegetarian. | User is Vegetarian | I'm allergic to peanuts | answer in German
            Always answer in British English | Use Google Maps for directions | Spotify is my preferred music app
            No meetings before 9:30 | Keep quiet 22:00-07:00 | Wake me at 6am on weekdays | Use 24h times and Celsius
            Ask before spending more than €1500 | My goal is 10000 steps a day | Keep answers under 100 words
            Never call Mum after 9pm | Always reply to my boss in English | Address me informally | Avoid toll roads
            Send messages via Signal | The user prefers window seats | I take my coffee black | Meetings last 25 minutes
            The user's code is always in Kotlin | Pin my notes to the top | Use bbc.com for news | Set the volume to 40%
            Ich bin Vegetarier | Antworte immer auf Deutsch | Keine Termine vor 9 Uhr | Je suis végétarienne
            Der Nutzer ist Vegetarier | I am Muslim and eat halal | 用户是素食者 | 我在工作时不要打扰
            Responde siempre en español | Я не ем мясо | 我吃素 | 请记住我不吃辣 | 用中文回答 | 每天7点叫我起床
            不要在晚上给妈妈打电话 | 去超市前提醒我带袋子 | 日本語で答えて | 저는 채식주의자입니다 | ฉันกินมังสวิรัติ
            """,
        )
        assertEquals(emptyMap(), plain.associateWith(::identifyingIn).filterValues { it != null })
        assertEquals(emptyList(), plain.filter(::givesPassword))
    }

    @Test
    fun whatIdentifiesOrLocatesSomeoneIsPrivate() {
        val telling = examples(
            """
            I live at 12 Baker Street | my home is in camden | Home: 221B Baker St | Deliver to 5 Elm Close | SW1A 1AA
            I work at Siemens | The user lives in Leeds | I'm based in Oslo | 52.5200, 13.4050 | Use 10115 for weather
            Kastanienallee 5, Berlin | Ich wohne in Köln | J'habite à Lyon | Via Roma 12 | Vivo en Sevilla | Я живу в Казани
            我住在朝阳区 | 我家在幸福路十二号 | 北京市海淀区中关村 | 我在腾讯工作 | 東京に住んでいます | 제 주소는 강남입니다
            Ring +44 7700 900123 | 手机１３８００１３８０００ | 电话是幺三八零零幺三八 | رقمي ٠٥٠١٢٣٤٥٦٧ | five five five oh one
            sam@example.com | sam at example dot com | I post as @samlee | github.com/samlee | My plate is B-XY 12
            DE89 3704 0044 0532 0130 00 | Passport C01X00T47 | 身份证110101199003071234 | My card is 4111 1111 1111 1111
            My birthday is in spring | Anna: 3 March | Cake for Tom on May 5th | Lena 14.03. | 小明3月5日 | I am 34 years old
            My name is Alex | I'm Alex | Call me Sam | my sister anna likes tulips | Mum is Margaret | Jo is my landlord
            Always cc Sam Lee | Priya is a nurse | Dr Patel on Tuesdays | Always text my wife Anna first | Ich heiße Jonas
            Meine Frau ist Lena | Mi hermana es Lucía | 我叫李明 | 王芳是我的老板 | 我妹妹小红喜欢猫 | Мою жену зовут Оля
            Name: Alex | Home: Camden | The user is in Munich | Ich lebe in Hamburg | 我是张伟 | 李娜是会计 | 家：杭州
            Ben, my best man, is vegan | The user is employed by Bosch | I rent a room from Peter | 我在北京大学读书
            tulip is my password | The door code is tulip | 我的密码很简单
            """,
        )
        assertEquals(emptyList(), telling.filter { identifyingIn(it) == null })
    }

    @Test
    fun passwordsAndCodesAreToldFromTalkOfThem() {
        val given = examples(
            """
            My password is hunter2 | wifi password: tulip-garden | The password for the shop is opensesame | PIN 4711
            My bank PIN is 0042 | The door code is 4711# | Mein Passwort ist geheim | 我的密码是abc123 | 验证码：482913
            Пароль: qwerty | API key = sk-abcdef | wifi密码 abc12345 | The verification code was 482913
            """,
        )
        assertEquals(emptyList(), given.filterNot(::givesPassword))
        val talk = examples(
            "Never type my password | My password is in the safe | My postal code is 10115 | Zip code 94110 | 不要问我密码",
        )
        assertEquals(emptyList(), talk.filter(::givesPassword))
    }

    @Test
    fun onlyTheSubjectMayDifferInTheSameMemory() {
        val same = listOf(
            "I am vegetarian" to "The user is a vegetarian.",
            "I like tea" to "User likes tea!",
            "我吃素" to "用户吃素。",
        )
        assertEquals(emptyList(), same.filterNot { (a, b) -> isSameMemory(a, b) })
        val different = listOf(
            "I like tea" to "I dislike tea",
            "My size is M" to "My size is S",
            "I prefer C++" to "I prefer C#",
            "Tea before coffee" to "Coffee before tea",
            "Ring 5550100" to "Ring 5550101",
        )
        assertEquals(emptyList(), different.filter { (a, b) -> isSameMemory(a, b) })
    }

    @Test
    fun aMemoryMayRephraseTheUserButAddNothing() {
        val typed = wordsIn("remember I avoid dairy 我吃素")
        fun isTheirs(text: String) = isMadeOfUsersWords(text) { it.lowercase() in typed }
        assertTrue(listOf("The user avoids dairy.", "Always answer in German", "用户吃素").all(::isTheirs))
        assertFalse(listOf("The user avoids dairy and insulin", "I avoid 7", "用户吃药").any(::isTheirs))
    }
}
