package dev.handset.tools

import dev.handset.device.AppTask
import dev.handset.device.tasksIn
import kotlin.test.Test
import kotlin.test.assertEquals

class AppTaskTest {
    @Test
    fun aTaskNamesTheAppThatBeganItAndTheOneOnTop() {
        val listing = """
            RootTask id=41 bounds=[0,0][1080,2400] displayId=7 userId=0
             configuration={1.0 [en_US] winConfig={ mBounds=Rect(0, 0 - 1080, 2400) mActivityType=standard}}
              taskId=41: a.shop/a.shop.Main userId=0 visible=true topActivity=ComponentInfo{b.pay/b.Pay}

            RootTask id=3 bounds=[0,0][1080,2400] displayId=0 userId=0
              taskId=4: unknown bounds=[0,0][1080,2400] userId=0 visible=false
        """.trimIndent()
        val tasks = listOf(AppTask(41, 7, listOf("a.shop", "b.pay"), true), AppTask(3, 0, emptyList(), false))
        assertEquals(tasks, tasksIn(listing))
        assertEquals(emptyList(), tasksIn("Error: unknown command"))
    }
}
