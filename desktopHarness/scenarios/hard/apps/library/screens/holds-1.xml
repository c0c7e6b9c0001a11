<hierarchy width="1080" height="1920">
<node bounds="[0,0][1080,1920]" class="android.widget.FrameLayout" package="org.example.library">
<node bounds="[0,0][1080,220]" class="android.widget.TextView" package="org.example.library" text="Holds"></node>
<node bounds="[0,220][1080,1920]" class="android.widget.ListView" package="org.example.library">
<node bounds="[0,220][1080,500]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,270][1080,360]" class="android.widget.TextView" package="org.example.library" text="Winter Birds"></node>
<node bounds="[0,360][1080,450]" class="android.widget.TextView" package="org.example.library" text="Number 3 in the queue, for Mill Lane"></node></node>
<node bounds="[0,500][1080,780]" class="android.widget.LinearLayout" package="org.example.library">
<node bounds="[0,550][1080,640]" class="android.widget.TextView" package="org.example.library" text="Winter Gardens"></node>
<node bounds="[0,640][1080,730]" class="android.widget.TextView" package="org.example.library" text="Ready at Mill Street until Sat 16 Jan"></node></node></node></node></hierarchy>
