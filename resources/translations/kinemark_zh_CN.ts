<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>There is nothing to accept: it is under the confidence, or in the labels already.</source>
        <translation>没有可采纳的内容：置信度低于阈值，或已在标注中。</translation>
    </message>
    <message>
        <source>That prediction is not on frame %1.</source>
        <translation>该预测不在第 %1 帧上。</translation>
    </message>
    <message>
        <source>Accept a prediction for person %1 on frame %2</source>
        <translation>在第 %2 帧为人物 %1 采纳预测</translation>
    </message>
    <message>
        <source>This detection belongs to no track. Link the layer&apos;s detections into tracks first.</source>
        <translation>此检测结果不属于任何轨迹。请先将图层的检测结果连接成轨迹。</translation>
    </message>
    <message>
        <source>Accept the predicted interval “%1”</source>
        <translation>采纳预测区间“%1”</translation>
    </message>
    <message>
        <source>Accept predictions: %1 new person</source>
        <translation>采纳预测：%1 个新人物</translation>
    </message>
    <message>
        <source>Accept predictions: %1 new people</source>
        <translation>采纳预测：%1 个新人物</translation>
    </message>
    <message>
        <source>Accept predictions</source>
        <translation>采纳预测</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1 has no action on a frame that needs one.</source>
        <translation>%1 在需要动作的帧上没有动作。</translation>
    </message>
    <message>
        <source>“%1” starts before “%2” has ended.</source>
        <translation>“%1”在“%2”结束前就已开始。</translation>
    </message>
    <message>
        <source>“%1” of %2 has frames without a box: %3.</source>
        <translation>%2 的“%1”有 %3 帧缺少框。</translation>
    </message>
    <message>
        <source>“%1” is %2 frames long here, and usually about %3.</source>
        <translation>“%1”在此处长 %2 帧，通常约为 %3 帧。</translation>
    </message>
    <message>
        <source>a detection</source>
        <translation>某个检测结果</translation>
    </message>
    <message>
        <source>The box of %1 has no width or no height.</source>
        <translation>%1 的框宽度或高度为零。</translation>
    </message>
    <message>
        <source>The box of %1 is visible, and wholly outside the picture.</source>
        <translation>%1 的框为可见状态，却完全在画面之外。</translation>
    </message>
    <message>
        <source>%1 and %2 have nearly the same box.</source>
        <translation>%1 与 %2 的框几乎相同。</translation>
    </message>
    <message>
        <source>An interval starts on frame %1 and ends on frame %2.</source>
        <translation>某个区间开始于第 %1 帧，却结束于第 %2 帧。</translation>
    </message>
    <message>
        <source>Box jumps</source>
        <translation>框跳变</translation>
    </message>
    <message>
        <source>Labelled twice</source>
        <translation>重复标注</translation>
    </message>
    <message>
        <source>Identities swapped</source>
        <translation>身份互换</translation>
    </message>
    <message>
        <source>Empty box</source>
        <translation>空框</translation>
    </message>
    <message>
        <source>Box outside the picture</source>
        <translation>框在画面外</translation>
    </message>
    <message>
        <source>Left and right flip</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Bone changes length</source>
        <translation>骨骼长度突变</translation>
    </message>
    <message>
        <source>Joint outside the box</source>
        <translation>关节点在框外</translation>
    </message>
    <message>
        <source>No pose</source>
        <translation>无姿态</translation>
    </message>
    <message>
        <source>Too small for a pose</source>
        <translation>太小，不应标姿态</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>无动作</translation>
    </message>
    <message>
        <source>Tube lacks boxes</source>
        <translation>动作管缺少框</translation>
    </message>
    <message>
        <source>Actions overlap</source>
        <translation>动作重叠</translation>
    </message>
    <message>
        <source>Interval reversed</source>
        <translation>区间起止颠倒</translation>
    </message>
    <message>
        <source>Unusual length</source>
        <translation>长度异常</translation>
    </message>
    <message>
        <source>Missing in a view</source>
        <translation>某视角漏标</translation>
    </message>
    <message>
        <source>Views differ in class</source>
        <translation>各视角类别不一致</translation>
    </message>
    <message>
        <source>Views differ in timing</source>
        <translation>各视角时间不一致</translation>
    </message>
    <message>
        <source>%1 and %2 each go on where the other was going.</source>
        <translation>%1 与 %2 各自沿着对方原来的路线继续移动。</translation>
    </message>
    <message>
        <source>The box of %1 jumps by %2% of its size.</source>
        <translation>%1 的框发生跳变，幅度为自身尺寸的 %2%。</translation>
    </message>
    <message>
        <source>Left and right of %1 change places.</source>
        <translation>%1 的左右发生了互换。</translation>
    </message>
    <message>
        <source>A bone of %1 changes its length at the %2.</source>
        <translation>%1 在 %2 处的骨骼长度发生突变。</translation>
    </message>
    <message>
        <source>The %1 of %2 lies far outside the box.</source>
        <translation>%2 的 %1 远在框外。</translation>
    </message>
    <message>
        <source>%1 is visible and at least 500 square pixels, but has no pose.</source>
        <translation>%1 可见且面积不小于 500 平方像素，但没有姿态。</translation>
    </message>
    <message>
        <source>%1 has a pose, but is under 500 square pixels.</source>
        <translation>%1 有姿态，但面积小于 500 平方像素。</translation>
    </message>
    <message>
        <source>This view has no intervals, and %1 has %2.</source>
        <translation>此视角没有区间，而 %1 有 %2 个。</translation>
    </message>
    <message>
        <source>“%1” is only in this view, and missing in %2.</source>
        <translation>“%1”仅在此视角中有标注，%2 中没有。</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>在 %2 中为“%1”</translation>
    </message>
    <message>
        <source>“%1” here is %2.</source>
        <translation>此处的“%1”%2。</translation>
    </message>
    <message>
        <source>%1 later than in %2</source>
        <translation>比 %2 晚 %1</translation>
    </message>
    <message>
        <source>%1 earlier than in %2</source>
        <translation>比 %2 早 %1</translation>
    </message>
    <message>
        <source>%1 frame</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>starts %1</source>
        <translation>起点%1</translation>
    </message>
    <message>
        <source>ends %1</source>
        <translation>终点%1</translation>
    </message>
    <message>
        <source>“%1” is missing here, and labelled in %2.</source>
        <translation>此处缺少“%1”，而 %2 中已标注。</translation>
    </message>
    <message>
        <source>That action no longer exists.</source>
        <translation>该动作已不存在。</translation>
    </message>
    <message>
        <source>Person %1 has no box on frame %2. Draw one there first.</source>
        <translation>人物 %1 在第 %2 帧没有框。请先在该帧画框。</translation>
    </message>
    <message>
        <source>Give person %1 “%2” on %3</source>
        <translation>将人物 %1 在%3的动作设为“%2”</translation>
    </message>
    <message>
        <source>Add the interval “%1” on %2</source>
        <translation>在%2添加区间“%1”</translation>
    </message>
    <message>
        <source>An action cannot end before it starts.</source>
        <translation>动作的终点不能早于起点。</translation>
    </message>
    <message>
        <source>Put “%1” on %2</source>
        <translation>将“%1”调整到%2</translation>
    </message>
    <message>
        <source>Make it “%1” on %2</source>
        <translation>将%2的动作改为“%1”</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Go to the frame on which the second part starts. The action is on %1.</source>
        <translation>请转到第二部分开始的那一帧。该动作位于%1。</translation>
    </message>
    <message>
        <source>Split “%1” at frame %2</source>
        <translation>在第 %2 帧拆分“%1”</translation>
    </message>
    <message>
        <source>This is the person&apos;s last action.</source>
        <translation>这是该人物的最后一个动作。</translation>
    </message>
    <message>
        <source>No later interval has this class.</source>
        <translation>后面没有同类别的区间。</translation>
    </message>
    <message>
        <source>Join into “%1” on %2</source>
        <translation>合并为%2的“%1”</translation>
    </message>
    <message>
        <source>Add person %1</source>
        <translation>添加人物 %1</translation>
    </message>
    <message>
        <source>Delete person %1</source>
        <translation>删除人物 %1</translation>
    </message>
    <message>
        <source>Place the box and joints of person %1</source>
        <translation>放置人物 %1 的框和关节点</translation>
    </message>
    <message>
        <source>Place the box of person %1</source>
        <translation>放置人物 %1 的框</translation>
    </message>
    <message>
        <source>Remove a key of person %1</source>
        <translation>移除人物 %1 的关键帧</translation>
    </message>
    <message>
        <source>Add a key to person %1</source>
        <translation>为人物 %1 添加关键帧</translation>
    </message>
    <message>
        <source>Mark person %1 as visible on %2</source>
        <translation>将人物 %1 在%2标为可见</translation>
    </message>
    <message>
        <source>Mark person %1 as invisible on %2</source>
        <translation>将人物 %1 在%2标为不可见</translation>
    </message>
    <message>
        <source>Mark person %1 as gone on %2</source>
        <translation>将人物 %1 在%2标为离场</translation>
    </message>
    <message>
        <source>Person %1 has not left.</source>
        <translation>人物 %1 并未离场。</translation>
    </message>
    <message>
        <source>Bring person %1 back</source>
        <translation>让人物 %1 重新入场</translation>
    </message>
    <message>
        <source>Clear “%1” of %2</source>
        <translation>清除%2 的“%1”</translation>
    </message>
    <message>
        <source>Set “%1” of %2 to “%3”</source>
        <translation>将%2 的“%1”设为“%3”</translation>
    </message>
    <message>
        <source>Person %1 has joints that the label “%2” does not have, so the label was not changed.</source>
        <translation>人物 %1 有标签“%2”所没有的关节点，因此未更改标签。</translation>
    </message>
    <message>
        <source>Give %1 the label “%2”</source>
        <translation>将 %1 的标签设为“%2”</translation>
    </message>
    <message>
        <source>person %1 from frame %2 on</source>
        <translation>第 %2 帧起人物 %1</translation>
    </message>
    <message>
        <source>person %1</source>
        <translation>人物 %1</translation>
    </message>
    <message>
        <source>the action on %1</source>
        <translation>%1动作</translation>
    </message>
    <message>
        <source>The label “%1” has no skeleton. A lead can give it one in the schema.</source>
        <translation>标签“%1”没有骨架。负责人可在标注方案中为其指定。</translation>
    </message>
    <message>
        <source>Nobody is selected.</source>
        <translation>未选中任何人物。</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>likewise %1 other</source>
        <translation>另有 %1 人同样处理</translation>
    </message>
    <message>
        <source>likewise %1 others</source>
        <translation>另有 %1 人同样处理</translation>
    </message>
    <message>
        <source>That person no longer exists.</source>
        <translation>该人物已不存在。</translation>
    </message>
    <message>
        <source>That would leave nothing of person %1. Delete the person instead.</source>
        <translation>这样人物 %1 将不剩任何内容。请直接删除该人物。</translation>
    </message>
    <message>
        <source>Person %1 is not on frame %2. Drag their dotted outline into place, or bring them back.</source>
        <translation>人物 %1 不在第 %2 帧。请将其点线轮廓拖到位，或让其重新入场。</translation>
    </message>
    <message>
        <source>That is the same person. Choose another.</source>
        <translation>这是同一个人物。请另选一个。</translation>
    </message>
    <message>
        <source>%1 has the label “%2” and %3 has “%4”. Give both the same label first.</source>
        <translation>%1 的标签是“%2”，而 %3 的是“%4”。请先为两者设置相同的标签。</translation>
    </message>
    <message>
        <source>Neither person is on frame %1 or later, so there is nothing to swap.</source>
        <translation>两个人物在第 %1 帧及之后均未出现，无可交换。</translation>
    </message>
    <message>
        <source>Swap people %1 and %2 from frame %3 on</source>
        <translation>从第 %3 帧起交换人物 %1 和 %2</translation>
    </message>
    <message>
        <source>Go to the frame on which the second person starts. Person %1 is on %2.</source>
        <translation>请转到第二个人物开始的那一帧。人物 %1 位于%2。</translation>
    </message>
    <message>
        <source>Split person %1: from frame %2 on it is person %3</source>
        <translation>拆分人物 %1：从第 %2 帧起为人物 %3</translation>
    </message>
    <message>
        <source>Merge person %1 into person %2</source>
        <translation>将人物 %1 合并到人物 %2</translation>
    </message>
    <message>
        <source>Exchange the numbers of people %1 and %2</source>
        <translation>互换人物 %1 和 %2 的编号</translation>
    </message>
    <message>
        <source>Give person %1 the number %2</source>
        <translation>将人物 %1 的编号改为 %2</translation>
    </message>
    <message>
        <source>%1 person was already in the clip and was not added again.</source>
        <translation>片段中已有 %1 个人物，未重复添加。</translation>
    </message>
    <message>
        <source>%1 people were already in the clip and were not added again.</source>
        <translation>片段中已有 %1 个人物，未重复添加。</translation>
    </message>
    <message>
        <source>%1 person was already in the clip, and gained what the file adds.</source>
        <translation>片段中已有 %1 个人物，已为其补充文件中新增的内容。</translation>
    </message>
    <message>
        <source>%1 people were already in the clip, and gained what the file adds.</source>
        <translation>片段中已有 %1 个人物，已为其补充文件中新增的内容。</translation>
    </message>
    <message>
        <source>Imported people whose numbers were in use got new ones: %1.</source>
        <translation>编号已被占用的导入人物已重新编号：%1。</translation>
    </message>
    <message>
        <source>%1 action was already in the clip and was not added again.</source>
        <translation>片段中已有 %1 个动作，未重复添加。</translation>
    </message>
    <message>
        <source>%1 actions were already in the clip and were not added again.</source>
        <translation>片段中已有 %1 个动作，未重复添加。</translation>
    </message>
    <message>
        <source>%1 detection was already in the clip and was not added again.</source>
        <translation>片段中已有 %1 个检测结果，未重复添加。</translation>
    </message>
    <message>
        <source>%1 detections were already in the clip and were not added again.</source>
        <translation>片段中已有 %1 个检测结果，未重复添加。</translation>
    </message>
    <message>
        <source>Inherit into frame %1</source>
        <translation>继承到第 %1 帧</translation>
    </message>
    <message>
        <source>Paste %1 new person</source>
        <translation>粘贴 %1 个新人物</translation>
    </message>
    <message>
        <source>Paste %1 new people</source>
        <translation>粘贴 %1 个新人物</translation>
    </message>
    <message>
        <source>Person %1 does not have that joint on frame %2. Place the joints first.</source>
        <translation>人物 %1 在第 %2 帧没有该关节点。请先放置关节点。</translation>
    </message>
    <message>
        <source>%1 joint</source>
        <translation>%1 个关节点</translation>
    </message>
    <message>
        <source>%1 joints</source>
        <translation>%1 个关节点</translation>
    </message>
    <message>
        <source>Person %1 has no joints on %2.</source>
        <translation>人物 %1 在%2没有关节点。</translation>
    </message>
    <message>
        <source>Remove a pose of person %1</source>
        <translation>移除人物 %1 的姿态</translation>
    </message>
    <message>
        <source>Place joints of person %1</source>
        <translation>放置人物 %1 的关节点</translation>
    </message>
    <message>
        <source>Move %1 of person %2</source>
        <translation>移动人物 %2 的 %1</translation>
    </message>
    <message>
        <source>Mark %1 of person %2 as absent</source>
        <translation>将人物 %2 的 %1 标为缺失</translation>
    </message>
    <message>
        <source>Mark %1 of person %2 as invisible</source>
        <translation>将人物 %2 的 %1 标为不可见</translation>
    </message>
    <message>
        <source>Mark %1 of person %2 as visible</source>
        <translation>将人物 %2 的 %1 标为可见</translation>
    </message>
    <message>
        <source>Drop the template on person %1</source>
        <translation>为人物 %1 套用模板</translation>
    </message>
    <message>
        <source>Person %1 has no joints on any other frame.</source>
        <translation>人物 %1 在其他帧上都没有关节点。</translation>
    </message>
    <message>
        <source>Give person %1 the joints of frame %2</source>
        <translation>为人物 %1 套用第 %2 帧的关节点</translation>
    </message>
    <message>
        <source>Swap left and right of person %1 on %2</source>
        <translation>交换人物 %1 在%2的左右</translation>
    </message>
    <message>
        <source>Mark person %1 as having no pose on %2</source>
        <translation>将人物 %1 在%2标为无姿态</translation>
    </message>
    <message>
        <source>Frame %1 of person %2 is not marked as having no pose.</source>
        <translation>人物 %2 的第 %1 帧未标为无姿态。</translation>
    </message>
    <message>
        <source>Let person %1 have a pose from frame %2 on</source>
        <translation>让人物 %1 从第 %2 帧起恢复姿态</translation>
    </message>
    <message>
        <source>An ignore region needs three corners and at least one frame.</source>
        <translation>忽略区域至少需要三个顶点和一帧。</translation>
    </message>
    <message>
        <source>Change the ignore region on %1</source>
        <translation>更改%1的忽略区域</translation>
    </message>
    <message>
        <source>Add an ignore region on %1</source>
        <translation>在%1添加忽略区域</translation>
    </message>
    <message>
        <source>Delete an ignore region</source>
        <translation>删除忽略区域</translation>
    </message>
    <message>
        <source>One of the %1 has no name.</source>
        <translation>有一个%1没有名称。</translation>
    </message>
    <message>
        <source>Two of the %1 are named “%2”.</source>
        <translation>有两个%1都名为“%2”。</translation>
    </message>
    <message>
        <source>values of the attribute “%1”</source>
        <translation>属性“%1”的值</translation>
    </message>
    <message>
        <source>positions of the joint “%1”</source>
        <translation>关节点“%1”的位置</translation>
    </message>
    <message>
        <source>detections with the label “%1”</source>
        <translation>标签为“%1”的检测结果</translation>
    </message>
    <message>
        <source>actions of the class “%1”</source>
        <translation>类别为“%1”的动作</translation>
    </message>
    <message>
        <source>deleted the %1 “%2”</source>
        <translation>删除了%1“%2”</translation>
    </message>
    <message>
        <source>renamed the %1 “%2” to “%3”</source>
        <translation>将%1“%2”重命名为“%3”</translation>
    </message>
    <message>
        <source>changed the %1 “%2”</source>
        <translation>更改了%1“%2”</translation>
    </message>
    <message>
        <source>added the %1 “%2”</source>
        <translation>添加了%1“%2”</translation>
    </message>
    <message>
        <source>A project needs at least one label.</source>
        <translation>项目至少需要一个标签。</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>skeletons</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>choices of “%1”</source>
        <translation>“%1”的选项</translation>
    </message>
    <message>
        <source>joints of “%1”</source>
        <translation>“%1”的关节点</translation>
    </message>
    <message>
        <source>people with the label “%1”, with their boxes, joints and actions</source>
        <translation>标签为“%1”的人物及其框、关节点和动作</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>and %1 more changes</source>
        <translation>另有 %1 项更改</translation>
    </message>
    <message>
        <source>changed the order or the settings</source>
        <translation>更改了顺序或设置</translation>
    </message>
    <message>
        <source>Thin person %1 from %2 keys to %3</source>
        <translation>将人物 %1 的关键帧从 %2 个精简为 %3 个</translation>
    </message>
    <message>
        <source>Track person %1 on %2</source>
        <translation>在%2跟踪人物 %1</translation>
    </message>
    <message>
        <source>Track %1 people on %2</source>
        <translation>在%2跟踪 %1 个人物</translation>
    </message>
    <message>
        <source>These rules leave out six rare classes: kick jump, off axis jump, butterfly jump, balance turn, and basketball&apos;s save and jump ball.</source>
        <translation>此规则不计六个稀有类别：kick jump、off axis jump、butterfly jump、balance turn，以及篮球的 save 和 jump ball。</translation>
    </message>
    <message>
        <source>Clips left out, since nothing is predicted for their split: %1 (%2).</source>
        <translation>因所在数据划分没有任何预测而未计入的片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Clips without predictions: %1 (%2). These rules leave out those that have no file.</source>
        <translation>没有预测的片段：%1 个（%2）。此规则不计没有文件的片段。</translation>
    </message>
    <message>
        <source>Clips without predictions, where all counts as missed: %1 (%2).</source>
        <translation>没有预测、全部计为漏检的片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Clips whose predictions are for none of their labelled frames: %1 (%2).</source>
        <translation>预测均不在已标注帧上的片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>w-MOTA takes gamma as %1. HiEve has not published its own, so that one figure is not comparable with HiEve&apos;s leaderboard.</source>
        <translation>w-MOTA 的 gamma 取 %1。HiEve 未公布其取值，因此这一项指标不能与 HiEve 排行榜比较。</translation>
    </message>
    <message>
        <source>wf-mAP weighs a frame by its number of people to the power of %1. HiEve has not published its weights, so this is not comparable with its leaderboard.</source>
        <translation>wf-mAP 以人数的 %1 次方作为每帧的权重。HiEve 未公布其权重，因此不能与其排行榜比较。</translation>
    </message>
    <message>
        <source>The head size is %1 of a person&apos;s diagonal. HiEve has not published its own, so this is not comparable with its leaderboard.</source>
        <translation>头部尺寸取人物对角线的 %1。HiEve 未公布其取值，因此不能与其排行榜比较。</translation>
    </message>
    <message>
        <source>Predicted, but nowhere in the labels that are scored, and so in no mean over classes: %1 (%2).</source>
        <translation>有预测但未出现在参与评估的标注中，因而不计入类别均值：%1 个（%2）。</translation>
    </message>
    <message>
        <source>The labels have nothing that the task “%1” scores.</source>
        <translation>标注中没有任务“%1”可评估的内容。</translation>
    </message>
    <message>
        <source>At or above the least confidence, the predictions have nothing that the task “%1” scores.</source>
        <translation>达到最低置信度的预测中，没有任务“%1”可评估的内容。</translation>
    </message>
    <message>
        <source>The predictions have nothing that the task “%1” scores.</source>
        <translation>预测中没有任务“%1”可评估的内容。</translation>
    </message>
    <message>
        <source>Precision and recall at 0.5</source>
        <translation>阈值 0.5 下的精确率与召回率</translation>
    </message>
    <message>
        <source>Precision and recall at 0.5: %1</source>
        <translation>阈值 0.5 下的精确率与召回率：%1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Errors by kind; a run of frames is one</source>
        <translation>各类型错误数（连续多帧计为一个）</translation>
    </message>
    <message>
        <source>%1: the most confused classes (rows), taken for</source>
        <translation>%1：最易混淆的类别（行）及其识别结果</translation>
    </message>
    <message>
        <source>%1: true classes (rows), taken for</source>
        <translation>%1：真实类别（行）及其识别结果</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无动作</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>%1: agreement, by the rules of %2</source>
        <translation>%1：一致性，按 %2 规则</translation>
    </message>
    <message>
        <source>%1, by the rules of %2</source>
        <translation>%1，按 %2 规则</translation>
    </message>
    <message>
        <source>%1: only predictions with a confidence of %2 or more.</source>
        <translation>%1：仅含置信度不低于 %2 的预测。</translation>
    </message>
    <message>
        <source>%1 by class or joint</source>
        <translation>各类别或关节点的 %1</translation>
    </message>
    <message>
        <source>%1 of the worst clips</source>
        <translation>最差片段的 %1</translation>
    </message>
    <message>
        <source>By class or joint</source>
        <translation>按类别或关节点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>By clip</source>
        <translation>按片段</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>The worst errors</source>
        <translation>最严重的错误</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>To</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>These rules score only the frames that are multiples of %1. Predictions on other frames were left out.</source>
        <translation>此规则只评估帧号为 %1 的倍数的帧。其他帧上的预测未计入。</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>人物 %1</translation>
    </message>
    <message>
        <source>Somebody</source>
        <translation>某人</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Switched</source>
        <translation>身份切换</translation>
    </message>
    <message>
        <source>Joint off</source>
        <translation>关节点偏差</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>False</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Repeated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Class, time</source>
        <translation>类别、时间</translation>
    </message>
    <message>
        <source>Class, place</source>
        <translation>类别、位置</translation>
    </message>
    <message>
        <source>Time, place</source>
        <translation>时间、位置</translation>
    </message>
    <message>
        <source>Class, time, place</source>
        <translation>类别、时间、位置</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3</source>
        <translation>%1：%2 变为 %3</translation>
    </message>
    <message>
        <source>%1: %2, %3 px</source>
        <translation>%1：%2，%3 像素</translation>
    </message>
    <message>
        <source>Track %1</source>
        <translation>轨迹 %1</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>%1, taken for %2</source>
        <translation>%1，被识别为 %2</translation>
    </message>
    <message>
        <source>%1: overlap %2</source>
        <translation>%1：重叠度 %2</translation>
    </message>
    <message>
        <source>These rules leave out the frames on which nobody is labelled, with their predictions.</source>
        <translation>此规则不计未标注任何人物的帧及其上的预测。</translation>
    </message>
    <message>
        <source>Where there is no head box, the head size is %1 of the person&apos;s diagonal. That is not comparable with PoseTrack&apos;s results.</source>
        <translation>没有头部框时，头部尺寸取人物对角线的 %1。这不能与 PoseTrack 的结果比较。</translation>
    </message>
    <message>
        <source>These rules score only the 20 most confident predictions of a picture, and some pictures have more.</source>
        <translation>此规则只评估每张图像中置信度最高的 20 个预测，而部分图像超过了此数。</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Pose tracking</source>
        <translation>姿态跟踪</translation>
    </message>
    <message>
        <source>Frame actions</source>
        <translation>帧级动作</translation>
    </message>
    <message>
        <source>Tubes</source>
        <translation>动作管</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>The predictions have another skeleton, and were matched by joint name. Not scored, since they lack them: %1.</source>
        <translation>预测使用了另一种骨架，已按关节点名称匹配。因预测中缺少而未评估的关节点：%1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Predicted boxes without an identity each count as a track of their own. Link them into tracks first.</source>
        <translation>没有身份的预测框各算作一条独立轨迹。请先将其连接成轨迹。</translation>
    </message>
    <message>
        <source>Intervals that end before their start were left out: %1, the first in %2.</source>
        <translation>已略去终点早于起点的区间：%1 个，第一个在 %2 中。</translation>
    </message>
    <message>
        <source>an interval of &quot;%1&quot; has no segment.</source>
        <translation>“%1”的某个区间没有 segment。</translation>
    </message>
    <message>
        <source>it is neither JSON nor a table with the columns video, type, start and end.</source>
        <translation>这既不是 JSON，也不是含 video、type、start 和 end 列的表格。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>a point lacks its x or y.</source>
        <translation>某个点缺少 x 或 y。</translation>
    </message>
    <message>
        <source>a point has no id from 0 to %1.</source>
        <translation>某个点没有 0 到 %1 之间的 id。</translation>
    </message>
    <message>
        <source>the row has %1 columns. An AVA row is video, seconds, left, top, right, bottom, action, and a person or a score.</source>
        <translation>该行有 %1 列。AVA 的一行应为视频、秒数、左、上、右、下、动作，以及人物或分数。</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>an edge</source>
        <translation>框的边</translation>
    </message>
    <message>
        <source>the action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>the person or the score</source>
        <translation>人物或分数</translation>
    </message>
    <message>
        <source>its boxes are shares of the picture, and the size of &quot;%1&quot; is not known. Give its video.</source>
        <translation>其中的框使用归一化坐标，而“%1”的尺寸未知。请提供其视频。</translation>
    </message>
    <message>
        <source>AVA holds only the boxes of actions, on a grid: only frames 0, %1, %2 and so on were written. Tubes on none of them: %3.</source>
        <translation>AVA 只保存固定间隔帧上的动作框：仅写入了第 0、%1、%2 帧等。不含这些帧的动作管：%3 个。</translation>
    </message>
    <message>
        <source>AVA holds no detections without an action: %1 left out.</source>
        <translation>AVA 不保存没有动作的检测结果：已略去 %1 个。</translation>
    </message>
    <message>
        <source>Class names, one a line</source>
        <translation>类别名称，每行一个</translation>
    </message>
    <message>
        <source>The classes&apos; own numbers clash or do not fit the format, so they were counted from %1 in the schema&apos;s order.</source>
        <translation>类别自身的编号有冲突或不适合该格式，因此已按标注方案中的顺序从 %1 起编号。</translation>
    </message>
    <message>
        <source>“%1” is written as %2, which is also the number of “%3”. Give it another in the schema.</source>
        <translation>“%1”写为 %2，而这也是“%3”的编号。请在标注方案中为其另设编号。</translation>
    </message>
    <message>
        <source>Images go to the frame in their names, counted from 0. Clips that so start on frame 1: %1, the first with %2.</source>
        <translation>图像按名称中的帧号对应到帧，从 0 起计。因此从第 1 帧开始的片段：%1 个，第一个始于 %2。</translation>
    </message>
    <message>
        <source>the image &quot;%1&quot; has no id.</source>
        <translation>图像“%1”没有 id。</translation>
    </message>
    <message>
        <source>Categories joined with another of their name: %1, the first &quot;%2&quot;.</source>
        <translation>已与同名类别合并的类别：%1 个，第一个是“%2”。</translation>
    </message>
    <message>
        <source>keypoints has %1 numbers. It must have three for each joint.</source>
        <translation>keypoints 有 %1 个数。每个关节点必须有三个数。</translation>
    </message>
    <message>
        <source>Joints whose flag is not 0, 1 or 2 were taken as visible, or as absent if it is negative: %1.</source>
        <translation>标志不是 0、1 或 2 的关节点已视为可见，为负数的视为缺失：%1 个。</translation>
    </message>
    <message>
        <source>a box has %1 numbers. It must be left, top, width, height.</source>
        <translation>某个框有 %1 个数。必须为左、上、宽、高。</translation>
    </message>
    <message>
        <source>an annotation has no image_id.</source>
        <translation>某条标注没有 image_id。</translation>
    </message>
    <message>
        <source>The file does not name its joints, so they were taken as those of “%1”.</source>
        <translation>文件未给出关节点名称，因此按“%1”的关节点处理。</translation>
    </message>
    <message>
        <source>Poses with another number of joints than their category were left out: %1, the first on frame %2.</source>
        <translation>已略去关节点数与所属类别不符的姿态：%1 个，第一个在第 %2 帧。</translation>
    </message>
    <message>
        <source>Poses without a box were given the bounds of their joints: %1.</source>
        <translation>没有框的姿态已使用其关节点的外接框：%1 个。</translation>
    </message>
    <message>
        <source>Only a list of results holds the confidences of joints: those of %1 poses were left out.</source>
        <translation>只有结果列表能保存关节点置信度：已略去 %1 个姿态的关节点置信度。</translation>
    </message>
    <message>
        <source>there is no header with the columns clip, kind and frame.</source>
        <translation>缺少含 clip、kind 和 frame 列的表头。</translation>
    </message>
    <message>
        <source>a tube belongs to person %1, who has no row in the clip &quot;%2&quot;.</source>
        <translation>某个动作管属于人物 %1，但片段“%2”中没有该人物的行。</translation>
    </message>
    <message>
        <source>column %1 is &quot;%2&quot;. It must be visible or invisible, or 1 or 0.</source>
        <translation>第 %1 列为“%2”。必须是 visible 或 invisible，或者 1 或 0。</translation>
    </message>
    <message>
        <source>last_frame lies before frame.</source>
        <translation>last_frame 早于 frame。</translation>
    </message>
    <message>
        <source>the kind is &quot;%1&quot;. It must be person, detection, tube or interval.</source>
        <translation>kind 为“%1”。必须是 person、detection、tube 或 interval。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The boxes of clips without a video are in shares of the picture, as they were imported.</source>
        <translation>没有视频的片段，其框保持导入时的归一化坐标。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;. It must be a number.</source>
        <translation>%1 为“%2”。必须是数字。</translation>
    </message>
    <message>
        <source>this is &quot;CVAT for images&quot;. Export from CVAT as &quot;CVAT for video 1.1&quot;.</source>
        <translation>这是“CVAT for images”格式。请从 CVAT 导出为“CVAT for video 1.1”。</translation>
    </message>
    <message>
        <source>Elements that are not tracks were left out: %1, the first &lt;%2&gt;.</source>
        <translation>已略去不是轨迹的元素：%1 个，第一个是 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>a track belongs to the task &quot;%1&quot;, which the file does not describe.</source>
        <translation>某条轨迹属于任务“%1”，但文件中没有该任务的描述。</translation>
    </message>
    <message>
        <source>Shapes that are neither boxes nor skeletons were left out: %1, the first a &lt;%2&gt;.</source>
        <translation>已略去既非框也非骨架的形状：%1 个，第一个是 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>Turned boxes were read without their rotation: %1.</source>
        <translation>读取旋转框时未保留其旋转角度：%1 个。</translation>
    </message>
    <message>
        <source>Attributes of single joints were left out: those of %1 points.</source>
        <translation>已略去单个关节点的属性：涉及 %1 个点。</translation>
    </message>
    <message>
        <source>this is not valid XML (%1). Check that the file is complete.</source>
        <translation>这不是有效的 XML（%1）。请检查文件是否完整。</translation>
    </message>
    <message>
        <source>there is no element &lt;annotations&gt;.</source>
        <translation>没有 &lt;annotations&gt; 元素。</translation>
    </message>
    <message>
        <source>Labels without a box or skeleton were left out: %1, the first &quot;%2&quot;.</source>
        <translation>已略去没有框或骨架的标签：%1 个，第一个是“%2”。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 attributes.</source>
        <translation>属性数超过上限 %1。</translation>
    </message>
    <message>
        <source>CVAT for video</source>
        <translation>CVAT for video</translation>
    </message>
    <message>
        <source>CVAT holds an action as an attribute, so the actions&apos; own attributes were left out.</source>
        <translation>CVAT 将动作保存为属性，因此已略去动作自身的属性。</translation>
    </message>
    <message>
        <source>CVAT holds one action for each box of a person. Tubes that lack boxes or run into the next were cut or joined: %1.</source>
        <translation>CVAT 中人物的每个框只能有一个动作。缺少框或与下一个相接的动作管已被截断或合并：%1 个。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 labels.</source>
        <translation>标签数超过上限 %1。</translation>
    </message>
    <message>
        <source>an action has no class.</source>
        <translation>某个动作没有类别。</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 classes.</source>
        <translation>类别数超过上限 %1。</translation>
    </message>
    <message>
        <source>These fields are not kept: %1.</source>
        <translation>以下字段不会保留：%1。</translation>
    </message>
    <message>
        <source>a skeleton has more than the limit of %1 joints.</source>
        <translation>某个骨架的关节点数超过上限 %1。</translation>
    </message>
    <message>
        <source>a person would have two shapes on frame %1.</source>
        <translation>某个人物在第 %1 帧将有两个形状。</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;. The formats are: %2.</source>
        <translation>没有“%1”这种格式。可用格式：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label file that Kinemark recognises. If it is in one of these formats, name the format to learn what is wrong: %2.</source>
        <translation>“%1”不是 Kinemark 能识别的标注文件。如果它属于以下格式之一，请指定格式以查看问题所在：%2。</translation>
    </message>
    <message>
        <source>The format &quot;%1&quot; is only read. These are written: %2.</source>
        <translation>格式“%1”仅支持读取。支持写入的格式：%2。</translation>
    </message>
    <message>
        <source>The boxes of &quot;%1&quot; are in shares of the picture, and %2 needs pixels. Give the clip its video first.</source>
        <translation>“%1”的框使用归一化坐标，而 %2 需要像素坐标。请先为该片段关联视频。</translation>
    </message>
    <message>
        <source>Without the video, %1 frames were taken as one second. Give the video for its own rate.</source>
        <translation>由于没有视频，按每秒 %1 帧处理。如需使用实际帧率，请提供视频。</translation>
    </message>
    <message>
        <source>Nothing was written as %1: %2</source>
        <translation>未能以 %1 格式写入任何内容：%2</translation>
    </message>
    <message>
        <source>it is not clear which frame of &quot;%1&quot; the image &quot;%2&quot; is. An image&apos;s name must be that of a file in the clip&apos;s folder, or end in its frame number.</source>
        <translation>无法确定图像“%2”是“%1”的哪一帧。图像名称必须与片段文件夹中的某个文件同名，或以帧号结尾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the second image for frame %2. If the file holds several videos, split it by video.</source>
        <translation>“%1”是第 %2 帧的第二张图像。如果文件包含多个视频，请按视频拆分。</translation>
    </message>
    <message>
        <source>The format&apos;s skeleton does not have these joints, so they were left out: %1.</source>
        <translation>该格式的骨架没有以下关节点，因此已略去：%1。</translation>
    </message>
    <message>
        <source>Entries kept without their ID, since it stands twice on a frame or has another label or no shape: %1, the first %2.</source>
        <translation>因 ID 在同一帧出现两次、标签不同或没有形状，保留时去掉了 ID 的条目：%1 个，第一个是%2。</translation>
    </message>
    <message>
        <source>ID %1 on frame %2</source>
        <translation>第 %2 帧的 ID %1</translation>
    </message>
    <message>
        <source>a list of %1 stands where one number belongs.</source>
        <translation>应为一个数字，实际却是含 %1 项的列表。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands where a number belongs.</source>
        <translation>应为数字，实际却是“%1”。</translation>
    </message>
    <message>
        <source>%1 stands where a whole number belongs.</source>
        <translation>应为整数，实际却是 %1。</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2). Check that the file is complete.</source>
        <translation>%1：这不是有效的 JSON（%2）。请检查文件是否完整。</translation>
    </message>
    <message>
        <source>more text follows the end of the JSON.</source>
        <translation>JSON 结束后还有多余的文本。</translation>
    </message>
    <message>
        <source>this value is not of the kind that the format has here.</source>
        <translation>此值的类型与该格式在此处的要求不符。</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>这不是有效的 JSON（%1）</translation>
    </message>
    <message>
        <source>%1:%2: near character %3, %4</source>
        <translation>%1:%2：第 %3 个字符附近，%4</translation>
    </message>
    <message>
        <source>a list has %1 numbers where %2 belong.</source>
        <translation>某个列表应有 %2 个数，实际有 %1 个。</translation>
    </message>
    <message>
        <source>value %1 is &quot;%2&quot;. It must be a number of metres, up to 1000.</source>
        <translation>第 %1 个值为“%2”。必须是以米为单位、不超过 1000 的数。</translation>
    </message>
    <message>
        <source>the line has %1. A skeleton line has %2: x, y and z of 25 joints, for two people.</source>
        <translation>该行有 %1。骨架行应有 %2 个值：两个人各 25 个关节点的 x、y 和 z。</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field here.</source>
        <translation>“%1”不是此处的有效字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of: %2.</source>
        <translation>“%1”不是以下任何一项：%2。</translation>
    </message>
    <message>
        <source>the schema, which comes first, has nothing with the id %1.</source>
        <translation>位于开头的标注方案中没有 id 为 %1 的条目。</translation>
    </message>
    <message>
        <source>a newer Kinemark wrote this file. Update Kinemark to read it.</source>
        <translation>此文件由更新版本的 Kinemark 写入。请更新 Kinemark 后再读取。</translation>
    </message>
    <message>
        <source>there is no schema.</source>
        <translation>没有标注方案。</translation>
    </message>
    <message>
        <source>the key on frame %1 is out of order.</source>
        <translation>第 %1 帧的关键帧顺序有误。</translation>
    </message>
    <message>
        <source>person %1 stands twice, or has no key.</source>
        <translation>人物 %1 出现了两次，或没有关键帧。</translation>
    </message>
    <message>
        <source>an action has no frames or no class.</source>
        <translation>某个动作没有帧或没有类别。</translation>
    </message>
    <message>
        <source>an action belongs to somebody who is not among the people.</source>
        <translation>某个动作所属的人物不在人物列表中。</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>poses</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>identities</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>detections</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>tubes</source>
        <translation>动作管</translation>
    </message>
    <message>
        <source>intervals</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>ignore regions</source>
        <translation>忽略区域</translation>
    </message>
    <message>
        <source>marks on invisible boxes</source>
        <translation>框的不可见标志</translation>
    </message>
    <message>
        <source>marks on invisible joints</source>
        <translation>关节点的不可见标志</translation>
    </message>
    <message>
        <source>confidences</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>layers of predictions</source>
        <translation>预测图层</translation>
    </message>
    <message>
        <source>confidences of joints</source>
        <translation>关节点置信度</translation>
    </message>
    <message>
        <source>MOT classes, visibilities or world coordinates</source>
        <translation>MOT 类别、可见度或世界坐标</translation>
    </message>
    <message>
        <source>head boxes</source>
        <translation>头部框</translation>
    </message>
    <message>
        <source>crowd marks</source>
        <translation>人群标志</translation>
    </message>
    <message>
        <source>%1 holds no %2: %3 left out.</source>
        <translation>%1 不保存%2：已略去 %3 个。</translation>
    </message>
    <message>
        <source>%1 has no place for these tags: %2.</source>
        <translation>%1 无法保存以下标记：%2。</translation>
    </message>
    <message>
        <source>MOTChallenge sequence folders</source>
        <translation>MOTChallenge 序列文件夹</translation>
    </message>
    <message>
        <source>HiEve tracks</source>
        <translation>HiEve 轨迹</translation>
    </message>
    <message>
        <source>%1: the header has a column &quot;%2&quot;, but a MOT box is left, top, width, height. Convert the boxes, or correct the header.</source>
        <translation>%1：表头含有“%2”列，但 MOT 的框应为左、上、宽、高。请转换框，或更正表头。</translation>
    </message>
    <message>
        <source>the frame</source>
        <translation>帧号</translation>
    </message>
    <message>
        <source>the ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>左边界</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>上边界</translation>
    </message>
    <message>
        <source>the width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>the height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>the flag or confidence</source>
        <translation>标志或置信度</translation>
    </message>
    <message>
        <source>a further value</source>
        <translation>附加值</translation>
    </message>
    <message>
        <source>the row has %1 columns. A MOT row has 6 to 10, and no more than its header: frame, id, left, top, width, height, and then optional ones.</source>
        <translation>该行有 %1 列。MOT 的一行应有 6 到 10 列，且不多于表头：帧号、id、左、上、宽、高，其后为可选列。</translation>
    </message>
    <message>
        <source>column %1, %2, is &quot;%3&quot;. It must be a number.</source>
        <translation>第 %1 列（%2）为“%3”。必须是数字。</translation>
    </message>
    <message>
        <source>column %1, %2, is %3, which is beyond the limit of a billion pixels.</source>
        <translation>第 %1 列（%2）为 %3，超出了十亿像素的上限。</translation>
    </message>
    <message>
        <source>column %1, the frame, is &quot;%2&quot;. It must be a whole number from 0 to %3.</source>
        <translation>第 %1 列（帧号）为“%2”。必须是 0 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>column %1, the ID, is &quot;%2&quot;. It must be a whole number of at most 15 digits, or -1 for a detection.</source>
        <translation>第 %1 列（ID）为“%2”。必须是不超过 15 位的整数，检测结果则为 -1。</translation>
    </message>
    <message>
        <source>%1: there is no row of numbers. A MOT row is frame, id, left, top, width, height.</source>
        <translation>%1：没有数字行。MOT 的一行应为帧号、id、左、上、宽、高。</translation>
    </message>
    <message>
        <source>Boxes with a width or height of 0 or less were kept as they are: %1, the first on line %2.</source>
        <translation>宽度或高度不大于 0 的框已原样保留：%1 个，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>These columns are not MOT&apos;s, and were left out: %1.</source>
        <translation>以下列不属于 MOT，已略去：%1。</translation>
    </message>
    <message>
        <source>%1:%2: frame %3 has ID %4 twice, on lines %5 and %2. Give one of the two boxes another ID, or remove it.</source>
        <translation>%1:%2：第 %3 帧中 ID %4 出现了两次，分别在第 %5 行和第 %2 行。请为其中一个框另设 ID，或将其移除。</translation>
    </message>
    <message>
        <source>%1:%2: frame %3 is past the end of &quot;%4&quot; (frames %5 to %6). Check that the file belongs to this video.</source>
        <translation>%1:%2：第 %3 帧超出了“%4”的末尾（第 %5 至 %6 帧）。请检查该文件是否属于此视频。</translation>
    </message>
    <message>
        <source>The file has a frame 0, so its frames count from 0, though those of the clip&apos;s labels counted from 1.</source>
        <translation>文件含有第 0 帧，因此其帧号从 0 起计，但片段标注的帧号原是从 1 起计的。</translation>
    </message>
    <message>
        <source>The file has a frame 0, so its frames count from 0, not from 1 as in MOTChallenge.</source>
        <translation>文件含有第 0 帧，因此其帧号从 0 起计，而不是像 MOTChallenge 那样从 1 起计。</translation>
    </message>
    <message>
        <source>Its frames count from %1, as those of the clip&apos;s labels did.</source>
        <translation>其帧号从 %1 起计，与片段原有标注一致。</translation>
    </message>
    <message>
        <source>The rows are written with 10 columns, so MOT&apos;s class and visibility were left out.</source>
        <translation>各行按 10 列写入，因此已略去 MOT 的类别和可见度。</translation>
    </message>
    <message>
        <source>the class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>the tube</source>
        <translation>动作管</translation>
    </message>
    <message>
        <source>the pickle repeats its own parts more often than it has bytes.</source>
        <translation>该 pickle 重复引用自身内容的次数超过了其字节数。</translation>
    </message>
    <message>
        <source>Boxes left out, since their tube has their frame twice: %1, the first in %2.</source>
        <translation>因同一帧在动作管中出现两次而略去的框：%1 个，第一个在 %2 中。</translation>
    </message>
    <message>
        <source>Tubes without a box were left out: %1, the first in %2.</source>
        <translation>已略去没有框的动作管：%1 个，第一个在 %2 中。</translation>
    </message>
    <message>
        <source>MultiSports holds only the boxes of actions: %1 others left out.</source>
        <translation>MultiSports 只保存动作的框：已略去其他 %1 个。</translation>
    </message>
    <message>
        <source>MultiSports does not say that two tubes are one person&apos;s. People with several: %1.</source>
        <translation>MultiSports 无法表示两个动作管属于同一人物。有多个动作管的人物：%1 个。</translation>
    </message>
    <message>
        <source>Tubes with frames that lack a box were written as the parts that have boxes: %1.</source>
        <translation>部分帧缺少框的动作管，已按有框的部分分段写入：%1 个。</translation>
    </message>
    <message>
        <source>Ground truth holds no confidences: those of %1 tubes were left out.</source>
        <translation>真值不保存置信度：已略去 %1 个动作管的置信度。</translation>
    </message>
    <message>
        <source>%1 line of text above the rows was taken as a title or header.</source>
        <translation>数据行上方的 %1 行文本已视为标题或表头。</translation>
    </message>
    <message>
        <source>%1 lines of text above the rows were taken as a title or header.</source>
        <translation>数据行上方的 %1 行文本已视为标题或表头。</translation>
    </message>
    <message>
        <source>%1: there is no row of numbers.</source>
        <translation>%1：没有数字行。</translation>
    </message>
    <message>
        <source>%1 is %2. It must be a whole number from %3 to %4.</source>
        <translation>%1为 %2。必须是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>a coordinate is %1, which is beyond the limit of a billion pixels.</source>
        <translation>某个坐标为 %1，超出了十亿像素的上限。</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>某个帧号</translation>
    </message>
    <message>
        <source>an ID</source>
        <translation>某个 ID</translation>
    </message>
    <message>
        <source>a class number</source>
        <translation>某个类别编号</translation>
    </message>
    <message>
        <source>the pickle has the instruction %1, which label files do not use. Save it with protocol 2 to 5.</source>
        <translation>该 pickle 含有标注文件不会使用的指令 %1。请用协议 2 到 5 保存。</translation>
    </message>
    <message>
        <source>the pickle ends too early. Check that the file is complete.</source>
        <translation>该 pickle 提前结束。请检查文件是否完整。</translation>
    </message>
    <message>
        <source>the pickle has more than the limit of %1 values.</source>
        <translation>该 pickle 中值的数量超过上限 %1。</translation>
    </message>
    <message>
        <source>the pickle is damaged.</source>
        <translation>该 pickle 已损坏。</translation>
    </message>
    <message>
        <source>the pickle asks for &quot;%1.%2&quot;. Kinemark reads only lists, dictionaries, numbers, text and NumPy arrays, and runs nothing.</source>
        <translation>该 pickle 请求了“%1.%2”。Kinemark 只读取列表、字典、数字、文本和 NumPy 数组，不运行任何代码。</translation>
    </message>
    <message>
        <source>an array has %1 dimensions where two belong.</source>
        <translation>某个数组应为二维，实际为 %1 维。</translation>
    </message>
    <message>
        <source>an array holds &quot;%1&quot;, which is not a plain kind of number.</source>
        <translation>某个数组的元素为“%1”，不是普通的数值类型。</translation>
    </message>
    <message>
        <source>an array has no content.</source>
        <translation>某个数组没有内容。</translation>
    </message>
    <message>
        <source>an array is not as long as its shape says.</source>
        <translation>某个数组的长度与其形状不符。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节串</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a number type</source>
        <translation>数值类型</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>%1 stands where %2 belongs.</source>
        <translation>应为%2，实际却是%1。</translation>
    </message>
    <message>
        <source>a list has %1 items where at least %2 belong.</source>
        <translation>某个列表应至少有 %2 项，实际有 %1 项。</translation>
    </message>
    <message>
        <source>a row has %1 numbers where %2 belong.</source>
        <translation>某行应有 %2 个数，实际有 %1 个。</translation>
    </message>
    <message>
        <source>a number is infinite or NaN.</source>
        <translation>某个数为无穷大或 NaN。</translation>
    </message>
    <message>
        <source>the row has %1 columns. A PKU-MMD row is action, start, end, confidence.</source>
        <translation>该行有 %1 列。PKU-MMD 的一行应为动作、起点、终点、置信度。</translation>
    </message>
    <message>
        <source>Intervals that do not end after their start were left out: %1, the first on line %2.</source>
        <translation>已略去终点不晚于起点的区间：%1 个，第一个在第 %2 行。</translation>
    </message>
    <message>
        <source>the confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>The labels came in the layout of 2017 and are written in it. It holds only head boxes, so the people&apos;s boxes were left out.</source>
        <translation>标注导入时为 2017 版结构，因此仍按该结构写入。它只保存头部框，因此已略去人物框。</translation>
    </message>
    <message>
        <source>HiEve poses</source>
        <translation>HiEve 姿态</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;. The presets are: %2.</source>
        <translation>没有预设“%1”。可用预设：%2。</translation>
    </message>
    <message>
        <source>%1 class was added to the schema.</source>
        <translation>已向标注方案添加 %1 个类别。</translation>
    </message>
    <message>
        <source>%1 classes were added to the schema.</source>
        <translation>已向标注方案添加 %1 个类别。</translation>
    </message>
    <message>
        <source>Labels added to the schema: %1.</source>
        <translation>已添加到标注方案的标签：%1。</translation>
    </message>
    <message>
        <source>Attributes added to the schema: %1.</source>
        <translation>已添加到标注方案的属性：%1。</translation>
    </message>
    <message>
        <source>The file has only numbers for its classes. They were taken as those of the project&apos;s classes.</source>
        <translation>文件中的类别只有编号，已按项目的类别编号处理。</translation>
    </message>
    <message>
        <source>The file has joints that the project&apos;s skeleton lacks, so its people get the label “%1”.</source>
        <translation>文件含有项目骨架所没有的关节点，因此其中的人物使用标签“%1”。</translation>
    </message>
    <message>
        <source>%1:%2: this line is not in UTF-8. Save the file as UTF-8, and try again.</source>
        <translation>%1:%2：此行不是 UTF-8 编码。请将文件另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;. Check the name and the folder.</source>
        <translation>文件“%1”不存在。请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read: %2. Check its permissions.</source>
        <translation>无法读取“%1”：%2。请检查其权限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 1 GiB for a label file. Split it by clip.</source>
        <translation>“%1”超过了标注文件 1 GiB 的上限。请按片段拆分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty. Check that it was saved or copied completely.</source>
        <translation>“%1”为空。请检查是否已完整保存或复制。</translation>
    </message>
    <message>
        <source>The project has no clip named &quot;%1&quot;. Its clips: %2.</source>
        <translation>项目中没有名为“%1”的片段。现有片段：%2。</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>%1 组</translation>
    </message>
    <message>
        <source>“%1” takes a number such as 1.5, not “%2”.</source>
        <translation>“%1”需要数字（如 1.5），而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>“%1”需要 true 或 false，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” has no choice “%2”.</source>
        <translation>“%1”没有选项“%2”。</translation>
    </message>
    <message>
        <source>unknown class</source>
        <translation>未知类别</translation>
    </message>
    <message>
        <source>the skeleton joins &quot;%1&quot; and &quot;%2&quot;, but does not have both</source>
        <translation>骨架连接了“%1”和“%2”，但并非两者都存在</translation>
    </message>
    <message>
        <source>the schema has no object label</source>
        <translation>标注方案中没有对象标签</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>frames %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>infrared</source>
        <translation>红外</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has neither a video nor a stream, so it has no motion to go by.</source>
        <translation>“%1”既没有视频也没有数据流，因此没有可依据的运动。</translation>
    </message>
    <message>
        <source>Too few of its intervals match those of %1.</source>
        <translation>与 %1 匹配的区间太少。</translation>
    </message>
    <message>
        <source>%1 of its %2 intervals match, their ends typically within %3</source>
        <translation>%2 个区间中有 %1 个匹配，端点通常相差不超过 %3</translation>
    </message>
    <message>
        <source>Its motion fits that of %1 at no one place.</source>
        <translation>其运动与 %1 的运动找不到唯一吻合的位置。</translation>
    </message>
    <message>
        <source>their motion correlates at %1</source>
        <translation>运动相关系数为 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1 个</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1 个</translation>
    </message>
    <message>
        <source>%1 there already</source>
        <translation>%1 个已存在</translation>
    </message>
    <message>
        <source>%1 outside its footage</source>
        <translation>%1 个超出其拍摄范围</translation>
    </message>
    <message>
        <source>%1 keeps the offset that was set by hand.</source>
        <translation>%1 保留手动设置的偏移。</translation>
    </message>
    <message>
        <source>%1: %2 from %3; %4.</source>
        <translation>%1：相对 %3 偏移 %2；%4。</translation>
    </message>
    <message>
        <source>%1 was left as it is. %2</source>
        <translation>%1 保持不变。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no intervals to copy.</source>
        <translation>“%1”没有可复制的区间。</translation>
    </message>
    <message>
        <source>Copy intervals from %1</source>
        <translation>从 %1 复制区间</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no offset yet, so the intervals could land on the wrong frames. Set or estimate it first; for cameras that start together it is 0.</source>
        <translation>“%1”还没有偏移，区间可能会落在错误的帧上。请先设置或估计偏移；同时开拍的相机偏移为 0。</translation>
    </message>
    <message>
        <source>None of these is a label file that Kinemark recognises: %1.</source>
        <translation>以下都不是 Kinemark 能识别的标注文件：%1。</translation>
    </message>
    <message>
        <source>%1 and %2 more: %3</source>
        <translation>%1 及另外 %2 个：%3</translation>
    </message>
    <message>
        <source>Files that were passed over, as not label files of the format: %1 (%2).</source>
        <translation>因不是该格式的标注文件而跳过的文件：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Taken as the predictions “%1”, apart from the labels.</source>
        <translation>已作为预测“%1”载入，与标注分开。</translation>
    </message>
    <message>
        <source>frame %1 is past the end of &quot;%2&quot; (frames 0 to %3). Check that the file belongs to this video.</source>
        <translation>第 %1 帧超出了“%2”的末尾（第 0 至 %3 帧）。请检查该文件是否属于此视频。</translation>
    </message>
    <message>
        <source>The labels of &quot;%1&quot; go on to frame %2, and its video ends on frame %3. They were kept.</source>
        <translation>“%1”的标注一直到第 %2 帧，而其视频在第 %3 帧结束。标注已保留。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now the video of the clip &quot;%2&quot;.</source>
        <translation>“%1”现在是片段“%2”的视频。</translation>
    </message>
    <message>
        <source>The labels of the clip &quot;%1&quot; do not fit this video: %2</source>
        <translation>片段“%1”的标注与此视频不符：%2</translation>
    </message>
    <message>
        <source>The labels of the clip &quot;%1&quot; go on to frame %2, and &quot;%3&quot; ends on frame %4. Check that it is their video.</source>
        <translation>片段“%1”的标注一直到第 %2 帧，而“%3”在第 %4 帧结束。请检查视频是否正确。</translation>
    </message>
    <message>
        <source>Fit the labels to their video</source>
        <translation>使标注适配其视频</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the video of the clip &quot;%2&quot;. Import the labels into that clip.</source>
        <translation>“%1”已是片段“%2”的视频。请将标注导入该片段。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; cannot be made. Check that the project&apos;s folder is not read-only.</source>
        <translation>无法创建文件夹“%1”。请确认项目文件夹不是只读的。</translation>
    </message>
    <message>
        <source>The disk that holds &quot;%1&quot; is nearly full, so no backup was made. Make room.</source>
        <translation>“%1”所在的磁盘将满，因此未备份。请释放空间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved to &quot;%2&quot;: %3. Nothing was restored.</source>
        <translation>无法将“%1”移动到“%2”：%3。未恢复任何内容。</translation>
    </message>
    <message>
        <source>Say why this is no fault. The reason is kept on record.</source>
        <translation>请说明这为何不是错误。原因将记录在案。</translation>
    </message>
    <message>
        <source>It is not clear which clip &quot;%1&quot; belongs to. Name the clip with --clip, or name the file after it. To load it without a video, give --by-name.</source>
        <translation>无法确定“%1”属于哪个片段。请用 --clip 指定片段，或以片段名命名文件。如需在没有视频的情况下载入，请使用 --by-name。</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Clips other than the chosen one were left out: %1 (%2).</source>
        <translation>已略去所选片段以外的片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>The labels of &quot;%1&quot; must be fitted to &quot;%2&quot;. Add that video by itself.</source>
        <translation>“%1”的标注需要适配“%2”。请单独添加该视频。</translation>
    </message>
    <message>
        <source>Several videos are named &quot;%1&quot;, so none was taken: %2.</source>
        <translation>有多个视频名为“%1”，因此均未采用：%2。</translation>
    </message>
    <message>
        <source>Videos that had moved, and were found again: %1.</source>
        <translation>已移动并重新找到的视频：%1。</translation>
    </message>
    <message>
        <source>Clips whose %1 stream was found: %2.</source>
        <translation>找到了%1数据流的片段：%2。</translation>
    </message>
    <message>
        <source>Tags given by split lists: %1.</source>
        <translation>根据数据划分列表添加的标记：%1。</translation>
    </message>
    <message>
        <source>Names in split lists that are not clips of the project: %1 (%2).</source>
        <translation>数据划分列表中不属于项目片段的名称：%1 个（%2）。</translation>
    </message>
    <message>
        <source>The images in &quot;%1&quot; are not those that the clip &quot;%2&quot; was labelled on. If you only replaced damaged ones, open the project, choose File &gt; Relink the video, and pick any image in that folder. Otherwise put the original images back.</source>
        <translation>“%1”中的图像不是标注片段“%2”时所用的图像。如果只是替换了损坏的图像，请打开项目，选择“文件 &gt; 重新链接或关联视频”，再选取该文件夹中的任一图像。否则请放回原图像。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the video that the clip &quot;%2&quot; was labelled on: its content differs, so the labels would not fit. Put the original back or relink the clip to it; to label this video, give it another name.</source>
        <translation>“%1”不是标注片段“%2”时所用的视频：内容不同，标注将无法对应。请放回原视频，或将片段重新链接到原视频；如需标注此视频，请为其改名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already in the project, as the clip &quot;%2&quot;.</source>
        <translation>“%1”已在项目中，即片段“%2”。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; was relinked to &quot;%2&quot;.</source>
        <translation>片段“%1”已重新链接到“%2”。</translation>
    </message>
    <message>
        <source>The labels of &quot;%1&quot; came without their video.</source>
        <translation>“%1”的标注导入时没有视频。</translation>
    </message>
    <message>
        <source>The video of the clip &quot;%1&quot; is not at &quot;%2&quot;, nor beside the project. Put it back, or relink the clip to where it is now. The labels are safe.</source>
        <translation>片段“%1”的视频不在“%2”，也不在项目旁。请将其放回，或将片段重新链接到视频的当前位置。标注不受影响。</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>“%1” on %2</source>
        <translation>%2的“%1”</translation>
    </message>
    <message>
        <source>on frame %1 at %2, %3</source>
        <translation>第 %1 帧位于 %2, %3</translation>
    </message>
    <message>
        <source>no box on frame %1</source>
        <translation>第 %1 帧没有框</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，编辑者 %2</translation>
    </message>
    <message>
        <source>An interval</source>
        <translation>某个区间</translation>
    </message>
    <message>
        <source>An action of %1</source>
        <translation>%1 的某个动作</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>某个人物</translation>
    </message>
    <message>
        <source>An ignore region</source>
        <translation>某个忽略区域</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>Resolve a conflict over %1 in %2: %3</source>
        <translation>解决 %2 中关于%1 的冲突：%3</translation>
    </message>
    <message>
        <source>Somebody has just resolved this conflict.</source>
        <translation>刚刚已有人解决了此冲突。</translation>
    </message>
    <message>
        <source>This sample has just been edited. Look at it again.</source>
        <translation>此样本刚被编辑过。请重新查看。</translation>
    </message>
    <message>
        <source>The clip has no sample on %1.</source>
        <translation>该片段在%1没有样本。</translation>
    </message>
    <message>
        <source>In this project checkers do not correct labels. Give a low score and a reason, or ask a lead to change the policy.</source>
        <translation>此项目不允许质检员修正标注。请给出低分和原因，或请负责人更改审核规则。</translation>
    </message>
    <message>
        <source>“%1” was scored against the only labelled clip, “%2”, though their names differ.</source>
        <translation>虽然名称不同，仍已按唯一有标注的片段“%2”评估“%1”。</translation>
    </message>
    <message>
        <source>Predictions for clips that the labels do not have were left out: %1 (%2).</source>
        <translation>已略去标注中没有的片段的预测：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Predictions for images that the labels do not have were left out: %1 (%2).</source>
        <translation>已略去标注中没有的图像的预测：%1 个（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file, nor a folder, nor one of the project&apos;s layers (%2).</source>
        <translation>“%1”不是文件或文件夹，也不是项目的图层（%2）。</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>项目没有图层</translation>
    </message>
    <message>
        <source>The predictions have a frame 0, so the labels&apos; frames were counted from 0 too.</source>
        <translation>预测含有第 0 帧，因此标注的帧号也从 0 起计。</translation>
    </message>
    <message>
        <source>“%1” has no detections in this clip: everything in it has an identity already.</source>
        <translation>“%1”在此片段中没有独立的检测结果：其中所有内容都已有身份。</translation>
    </message>
    <message>
        <source>%1, linked</source>
        <translation>%1（已连接）</translation>
    </message>
    <message>
        <source>Link “%1” into tracks</source>
        <translation>将“%1”连接成轨迹</translation>
    </message>
    <message>
        <source>%1 of %2 samples</source>
        <translation>%2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>%1 clip that was never submitted</source>
        <translation>%1 个从未提交的片段</translation>
    </message>
    <message>
        <source>%1 clips that were never submitted</source>
        <translation>%1 个从未提交的片段</translation>
    </message>
    <message>
        <source>Not yet accepted by the cross-check: %1.</source>
        <translation>尚未通过交叉质检：%1。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no predictions named &quot;%2&quot;.</source>
        <translation>片段“%1”没有名为“%2”的预测。</translation>
    </message>
    <message>
        <source>The clips &quot;%1&quot; and &quot;%2&quot; would be written to the same file. Export one of them by itself.</source>
        <translation>片段“%1”和“%2”会写入同一个文件。请单独导出其中一个。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>The project has no clips, so there is nothing to export. Add a video first.</source>
        <translation>项目中没有片段，无可导出。请先添加视频。</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; would have boxes both in pixels and in shares of the picture. Give it its video first.</source>
        <translation>片段“%1”将同时含有像素坐标和归一化坐标的框。请先为其关联视频。</translation>
    </message>
    <message>
        <source>The labels were made on pictures of %1x%2, and &quot;%3&quot; has %4x%5. Their coordinates were kept.</source>
        <translation>标注基于 %1x%2 的画面，而“%3”为 %4x%5。坐标保持不变。</translation>
    </message>
    <message>
        <source>New clips without a video: %1 (%2). Add their videos at any time.</source>
        <translation>没有视频的新片段：%1 个（%2）。可随时添加其视频。</translation>
    </message>
    <message>
        <source>New clips, with the videos found in the folder: %1 (%2).</source>
        <translation>已在文件夹中找到视频的新片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>%1
Nothing was imported.</source>
        <translation>%1
未导入任何内容。</translation>
    </message>
    <message>
        <source>This replaces %1.</source>
        <translation>这将替换 %1。</translation>
    </message>
    <message>
        <source>Import %1 (%2)</source>
        <translation>导入 %1（%2）</translation>
    </message>
    <message>
        <source>Clips that have labels already, and keep just those: %1 (%2).</source>
        <translation>已有标注且仅保留原标注的片段：%1 个（%2）。</translation>
    </message>
    <message>
        <source>The project&apos;s schema, videos or recordings have changed meanwhile, so nothing was changed. Do it again.</source>
        <translation>项目的标注方案、视频或录制在此期间已有变动，因此未做任何更改。请重新操作。</translation>
    </message>
    <message>
        <source>Schema: %1</source>
        <translation>标注方案：%1</translation>
    </message>
    <message>
        <source>That step also reached the clip &quot;%1&quot;, which has been changed since. Undo those changes first.</source>
        <translation>该步骤还涉及片段“%1”，而该片段此后已被更改。请先撤销那些更改。</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>There is no label file in the folder &quot;%1&quot;.</source>
        <translation>文件夹“%1”中没有标注文件。</translation>
    </message>
    <message>
        <source>There are no clips&apos; labels to write.</source>
        <translation>没有可写入的片段标注。</translation>
    </message>
    <message>
        <source>No format that Kinemark writes holds 3-D skeletons.</source>
        <translation>Kinemark 可写入的格式都不能保存 3D 骨架。</translation>
    </message>
    <message>
        <source>%1 holds no layers of predictions, so these were left out: %2.</source>
        <translation>%1 不保存预测图层，因此已略去：%2。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was merged.</source>
        <translation>已取消。未合并任何内容。</translation>
    </message>
    <message>
        <source>Merge %1 (%2)</source>
        <translation>合并 %1（%2）</translation>
    </message>
    <message>
        <source>Labels that the merge changed in &quot;%1&quot; have been changed since. Undo those changes first.</source>
        <translation>合并时在“%1”中更改的标注此后又有改动。请先撤销那些更改。</translation>
    </message>
    <message>
        <source>There is no merge to undo.</source>
        <translation>没有可撤销的合并。</translation>
    </message>
    <message>
        <source>What the last merge changed cannot be read.</source>
        <translation>无法读取上次合并所做的更改。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>The relay takes other people&apos;s work only from a lead, and %1 is not one.</source>
        <translation>中继只接受由负责人转交的他人工作，而 %1 不是负责人。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the project itself. Give the package that is to be merged into it.</source>
        <translation>“%1”就是项目本身。请提供要合并进来的工作包。</translation>
    </message>
    <message>
        <source>Files that were found neither beside the project nor with the package: %1.</source>
        <translation>在项目旁和工作包处均未找到的文件：%1。</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>合并 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder. Give the name of a file to write.</source>
        <translation>“%1”是文件夹。请提供要写入的文件名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a project, and is never overwritten. Choose another name.</source>
        <translation>“%1”是项目，不能覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a video or an image, and is never overwritten. Choose another name.</source>
        <translation>“%1”是视频或图像，不能覆盖。请另选名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written: %2. Check that its folder exists, is not read-only, and has room.</source>
        <translation>无法写入“%1”：%2。请确认其文件夹存在、不是只读且空间充足。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; cannot be made. Check that no file has that name, and that its parent is not read-only.</source>
        <translation>无法创建文件夹“%1”。请确认没有同名文件，且上级文件夹不是只读的。</translation>
    </message>
    <message>
        <source>Nothing can be written in &quot;%1&quot;: %2.</source>
        <translation>无法在“%1”中写入：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be copied to &quot;%2&quot;: %3. No package was made.</source>
        <translation>无法将“%1”复制到“%2”：%3。未生成工作包。</translation>
    </message>
    <message>
        <source>Cancelled. No package was made.</source>
        <translation>已取消。未生成工作包。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already exists, and is left as it is. Choose another name.</source>
        <translation>“%1”已存在，未作改动。请另选名称。</translation>
    </message>
    <message>
        <source>There is no clip to pack.</source>
        <translation>没有可打包的片段。</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>打包 %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1，交给 %2</translation>
    </message>
    <message>
        <source>Correction: %1</source>
        <translation>修正：%1</translation>
    </message>
    <message>
        <source>A user needs a name.</source>
        <translation>用户必须有名称。</translation>
    </message>
    <message>
        <source>This copy is synchronised with the login of %1, so %2 cannot work in it. Each member joins with a copy of their own.</source>
        <translation>此副本使用 %1 的账号同步，因此 %2 不能在其中工作。每位成员应使用自己的副本加入。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user of this project. Work as one of its users (%2), or ask a lead to add you.</source>
        <translation>“%1”不是此项目的用户。请以现有用户（%2）的身份工作，或请负责人添加你。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>Another program has just changed the schema, so this edit was not made. Edit again.</source>
        <translation>另一个程序刚刚更改了标注方案，因此本次编辑未生效。请重新编辑。</translation>
    </message>
    <message>
        <source>Another program has just changed the same labels, so this edit was not made. Look at its result, and edit again if needed.</source>
        <translation>另一个程序刚刚更改了相同的标注，因此本次编辑未生效。请查看其结果，必要时重新编辑。</translation>
    </message>
    <message>
        <source>The project has no file yet.</source>
        <translation>项目还没有文件。</translation>
    </message>
    <message>
        <source>%1 deleted</source>
        <translation>删除 %1 个</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>image names</source>
        <translation>图像名称</translation>
    </message>
    <message>
        <source>%1 new clip</source>
        <translation>%1 个新片段</translation>
    </message>
    <message>
        <source>%1 new clips</source>
        <translation>%1 个新片段</translation>
    </message>
    <message>
        <source>%1 edit</source>
        <translation>%1 次编辑</translation>
    </message>
    <message>
        <source>%1 edits</source>
        <translation>%1 次编辑</translation>
    </message>
    <message>
        <source>%1 review step</source>
        <translation>%1 次审核操作</translation>
    </message>
    <message>
        <source>%1 review steps</source>
        <translation>%1 次审核操作</translation>
    </message>
    <message>
        <source>%1 conflict</source>
        <translation>%1 个冲突</translation>
    </message>
    <message>
        <source>%1 conflicts</source>
        <translation>%1 个冲突</translation>
    </message>
    <message>
        <source>nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>no new labels or scores</source>
        <translation>没有新的标注或评分</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>Edits to a clip that the project does not have were left out.</source>
        <translation>已略去针对项目中不存在的片段的编辑。</translation>
    </message>
    <message>
        <source>%1: %2 refused, %3.</source>
        <translation>%1：%2被拒绝，%3。</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1 个评分</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 个评分</translation>
    </message>
    <message>
        <source>Reconcile changes of both sides</source>
        <translation>协调双方的更改</translation>
    </message>
    <message>
        <source>A recording has 2 to %1 views, and &quot;%2&quot; would have %3.</source>
        <translation>一个录制应有 2 到 %1 个视角，而“%2”将有 %3 个。</translation>
    </message>
    <message>
        <source>Group the views of %1</source>
        <translation>组合 %1 的视角</translation>
    </message>
    <message>
        <source>Take clips out of their recording</source>
        <translation>将片段移出录制</translation>
    </message>
    <message>
        <source>A recording needs a name.</source>
        <translation>录制必须有名称。</translation>
    </message>
    <message>
        <source>There is a recording &quot;%1&quot; already. Choose another name.</source>
        <translation>已有名为“%1”的录制。请另选名称。</translation>
    </message>
    <message>
        <source>Group clips by name</source>
        <translation>按名称组合片段</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; is in no recording. Group it with its other views first.</source>
        <translation>片段“%1”不属于任何录制。请先将其与其他视角组合。</translation>
    </message>
    <message>
        <source>The recording has changed meanwhile, so nothing was changed. Do it again.</source>
        <translation>录制在此期间已有变动，因此未做任何更改。请重新操作。</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>对齐 %1</translation>
    </message>
    <message>
        <source>%1 · %2. %3. %4, frames %5 and %6.</source>
        <translation>%1 · %2。%3。%4，第 %5 帧和第 %6 帧。</translation>
    </message>
    <message>
        <source>The video has %1, and not frame %2.</source>
        <translation>视频只有%1，没有第 %2 帧。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one picture. For several frames, give a folder or a name that ends in .mp4.</source>
        <translation>“%1”是单张图像。如需多帧，请提供文件夹或以 .mp4 结尾的文件名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot take the rendering. Give a name that ends in .mp4, or a folder other than the clip&apos;s own.</source>
        <translation>无法渲染到“%1”。请提供以 .mp4 结尾的文件名，或片段自身文件夹以外的文件夹。</translation>
    </message>
    <message>
        <source>The project has no such sample. List the samples to see their ids.</source>
        <translation>项目中没有该样本。可列出样本以查看其 id。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must end in .html or .csv, which decides the kind of report.</source>
        <translation>“%1”必须以 .html 或 .csv 结尾，以此决定报告类型。</translation>
    </message>
    <message>
        <source>One table by itself is written as CSV. Give a name that ends in .csv.</source>
        <translation>单个表格以 CSV 格式写入。请提供以 .csv 结尾的文件名。</translation>
    </message>
    <message>
        <source>As it stood on %1.</source>
        <translation>数据截至 %1。</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot;. The tables: %2.</source>
        <translation>没有表格“%1”。可用表格：%2。</translation>
    </message>
    <message>
        <source>Recordings, grouped by the names of their views: %1 (%2).</source>
        <translation>按视角名称组合的录制：%1 个（%2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now the %2 stream of the clip &quot;%3&quot;.</source>
        <translation>“%1”现在是片段“%3”的%2数据流。</translation>
    </message>
    <message>
        <source>Views whose offset was estimated from their labels: %1.</source>
        <translation>已根据标注估计偏移的视角：%1。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>Follow a change of the schema</source>
        <translation>随标注方案的更改而更新</translation>
    </message>
    <message>
        <source>Only a lead can change the schema, and %1 is not one.</source>
        <translation>只有负责人才能更改标注方案，而 %1 不是负责人。</translation>
    </message>
    <message>
        <source>Another program has changed the schema meanwhile. Nothing was changed. Open the schema again.</source>
        <translation>另一个程序在此期间更改了标注方案。未做任何更改。请重新打开标注方案。</translation>
    </message>
    <message>
        <source>Other members may be labelling under this schema right now, so entries can be added and renamed, but not deleted, and joints not reordered.</source>
        <translation>其他成员可能正在按此标注方案标注，因此可以添加和重命名条目，但不能删除条目，也不能调整关节点顺序。</translation>
    </message>
    <message>
        <source>Tags of %1: %2</source>
        <translation>%1 的标记：%2</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translation>%1 个片段</translation>
    </message>
    <message>
        <source>Remove the predictions “%1”</source>
        <translation>移除预测“%1”</translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>涉及 %1：%2</translation>
    </message>
    <message>
        <source>%1 clip</source>
        <translation>%1 个片段</translation>
    </message>
    <message>
        <source>The %1 stream of &quot;%2&quot; is not at &quot;%3&quot;. Choose it again in Cameras &gt; Streams, or add its folder again.</source>
        <translation>“%2”的%1数据流不在“%3”。请在“相机 &gt; 数据流”中重新选择，或重新添加其文件夹。</translation>
    </message>
    <message>
        <source>The %1 stream &quot;%2&quot; is shorter than its clip &quot;%3&quot;: it covers %4 of %5 frames.</source>
        <translation>%1数据流“%2”比其片段“%3”短：只覆盖 %5 帧中的 %4 帧。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; does not say whether it is depth or infrared. Give its kind.</source>
        <translation>无法从名称“%1”判断是深度还是红外。请指定其类型。</translation>
    </message>
    <message>
        <source>Add the %1 stream of %2</source>
        <translation>添加 %2 的%1数据流</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no %2 stream.</source>
        <translation>片段“%1”没有%2数据流。</translation>
    </message>
    <message>
        <source>Remove the %1 stream of %2</source>
        <translation>移除 %2 的%1数据流</translation>
    </message>
    <message>
        <source>Set the projection of %1 clip</source>
        <translation>设置 %1 个片段的投影</translation>
    </message>
    <message>
        <source>Set the projection of %1 clips</source>
        <translation>设置 %1 个片段的投影</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no such stream of pictures.</source>
        <translation>片段“%1”没有这种图像数据流。</translation>
    </message>
    <message>
        <source>Add %1 as a view</source>
        <translation>将 %1 添加为视角</translation>
    </message>
    <message>
        <source>Videos and streams that are not in &quot;%1&quot;: %2 (%3). Their labels are here all the same.</source>
        <translation>不在“%1”中的视频和数据流：%2 个（%3）。其标注仍已获取。</translation>
    </message>
    <message>
        <source>The relay holds another project. Join that with a new file, and merge this one into it if they belong together.</source>
        <translation>中继上是另一个项目。请用新文件加入该项目；如果两者本属一体，再将此项目合并进去。</translation>
    </message>
    <message>
        <source>The relay has lost records. Synchronise again.</source>
        <translation>中继丢失了部分记录。请重新同步。</translation>
    </message>
    <message>
        <source>The project has left the relay.</source>
        <translation>项目已退出中继。</translation>
    </message>
    <message>
        <source>Records on the relay that cannot be read were left out.</source>
        <translation>已略去中继上无法读取的记录。</translation>
    </message>
    <message>
        <source>That login is %1&apos;s in another project. Join that with a new file.</source>
        <translation>该账号属于另一个项目中的 %1。请用新文件加入该项目。</translation>
    </message>
    <message>
        <source>This copy has work of %1 that was not sent yet, which needs their login. Join with a new file.</source>
        <translation>此副本中有 %1 尚未发送的工作，需要其账号才能发送。请用新文件加入。</translation>
    </message>
    <message>
        <source>This project is not linked to the relay with that login.</source>
        <translation>此项目未使用该账号连接中继。</translation>
    </message>
    <message>
        <source>The relay has no project yet. Its lead synchronises first.</source>
        <translation>中继上还没有项目。需由负责人先同步。</translation>
    </message>
    <message>
        <source>%1 is not yet a user of the project on the relay. Its lead synchronises first.</source>
        <translation>%1 还不是中继上该项目的用户。需由负责人先同步。</translation>
    </message>
    <message>
        <source>The project &quot;%1&quot; cannot be made: %2.</source>
        <translation>无法创建项目“%1”：%2。</translation>
    </message>
    <message>
        <source>A user needs a name and a group.</source>
        <translation>用户必须有名称和分组。</translation>
    </message>
    <message>
        <source>Two users are named %1.</source>
        <translation>有两个用户都名为 %1。</translation>
    </message>
    <message>
        <source>A project needs at least one lead.</source>
        <translation>项目至少需要一名负责人。</translation>
    </message>
    <message>
        <source>The passing score is from 1 to 10, not %1.</source>
        <translation>及格分应为 1 到 10，而不是 %1。</translation>
    </message>
    <message>
        <source>There can be 1 to %1 rounds, not %2.</source>
        <translation>轮数应为 1 到 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>A sample has %1 to %2 frames, not %3.</source>
        <translation>样本帧数应为 %1 到 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>The tolerance between views is 0 to %1 frames, not %2.</source>
        <translation>视角间容差应为 0 到 %1 帧，而不是 %2。</translation>
    </message>
    <message>
        <source>Group %1 cannot both label and check “%2”.</source>
        <translation>%1 组不能同时负责“%2”的标注和质检。</translation>
    </message>
    <message>
        <source>%1 may have worked in another copy of the project, and stays on record.</source>
        <translation>%1 可能在项目的其他副本中工作过，须保留在记录中。</translation>
    </message>
    <message>
        <source>%1 has worked on the project, and stays on record.</source>
        <translation>%1 已参与过此项目，须保留在记录中。</translation>
    </message>
    <message>
        <source>%1 has already worked in group %2, and could score their own work from another.</source>
        <translation>%1 已在 %2 组工作过，换组后可能会给自己的工作评分。</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>%1 in group %2, lead</source>
        <translation>%1 在 %2 组，负责人</translation>
    </message>
    <message>
        <source>%1 in group %2</source>
        <translation>%1 在 %2 组</translation>
    </message>
    <message>
        <source>The length of a sample is fixed once work has been submitted: another would void every score and round.</source>
        <translation>一旦有工作提交，样本长度即固定：更改会使所有评分和轮次作废。</translation>
    </message>
    <message>
        <source>passing score %1</source>
        <translation>及格分 %1</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>samples of %1 frames</source>
        <translation>每个样本 %1 帧</translation>
    </message>
    <message>
        <source>views may differ by %1 frames</source>
        <translation>视角间可相差 %1 帧</translation>
    </message>
    <message>
        <source>checkers may correct</source>
        <translation>允许质检员修正</translation>
    </message>
    <message>
        <source>checkers may not correct</source>
        <translation>不允许质检员修正</translation>
    </message>
    <message>
        <source>assignments</source>
        <translation>任务分配</translation>
    </message>
    <message>
        <source>Only a lead can change users, assignments and the policy, and %1 is not one.</source>
        <translation>只有负责人才能更改用户、任务分配和审核规则，而 %1 不是负责人。</translation>
    </message>
    <message>
        <source>You cannot remove yourself.</source>
        <translation>不能移除自己。</translation>
    </message>
    <message>
        <source>Another program has changed the users or the policy meanwhile. Nothing was changed. Try again.</source>
        <translation>另一个程序在此期间更改了用户或审核规则。未做任何更改。请重试。</translation>
    </message>
    <message>
        <source>Team: %1</source>
        <translation>团队：%1</translation>
    </message>
    <message>
        <source>Stopped before the end. The clips that were done are saved.</source>
        <translation>已中途停止。已完成的片段均已保存。</translation>
    </message>
    <message>
        <source>%1 was passed over: %2</source>
        <translation>已跳过 %1：%2</translation>
    </message>
    <message>
        <source>Fill %1 tube</source>
        <translation>补全 %1 个动作管</translation>
    </message>
    <message>
        <source>Fill %1 tubes</source>
        <translation>补全 %1 个动作管</translation>
    </message>
    <message>
        <source>%1: tubes that have no box to start from, or run past the video&apos;s end: %2.</source>
        <translation>%1：没有起始框或超出视频末尾的动作管：%2 个。</translation>
    </message>
    <message>
        <source>No tube lacks boxes.</source>
        <translation>没有缺少框的动作管。</translation>
    </message>
    <message>
        <source>Filled %1 tube.</source>
        <translation>已补全 %1 个动作管。</translation>
    </message>
    <message>
        <source>Filled %1 tubes.</source>
        <translation>已补全 %1 个动作管。</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>false</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>switched</source>
        <translation>身份切换</translation>
    </message>
    <message>
        <source>%1  (invisible)</source>
        <translation>%1  （不可见）</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>scored %1</source>
        <translation>评为 %1 分</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>replied</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>doubted</source>
        <translation>已质疑</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>质检员</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Progress by clip</source>
        <translation>各片段进度</translation>
    </message>
    <message>
        <source>Progress of the %1 clips that are furthest behind</source>
        <translation>最落后的 %1 个片段的进度</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>已退回</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Accepted in round</source>
        <translation>通过时的轮次</translation>
    </message>
    <message>
        <source>Samples on the last working days</source>
        <translation>最近几个工作日的样本数</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>已评分</translation>
    </message>
    <message>
        <source>First pass</source>
        <translation>首轮通过</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>已上报</translation>
    </message>
    <message>
        <source>Mean given</source>
        <translation>平均给分</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>First-pass rate</source>
        <translation>首轮通过率</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>按人员</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>按分组</translation>
    </message>
    <message>
        <source>Escalations</source>
        <translation>上报的样本</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Last word by</source>
        <translation>最后处理人</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Review of %1</source>
        <translation>%1 的审核情况</translation>
    </message>
    <message>
        <source>of %1 samples accepted</source>
        <translation>已通过，共 %1 个样本</translation>
    </message>
    <message>
        <source>pass in the first round</source>
        <translation>首轮通过</translation>
    </message>
    <message>
        <source>mean score</source>
        <translation>平均评分</translation>
    </message>
    <message>
        <source>wait for a score</source>
        <translation>待评分</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>已退回</translation>
    </message>
    <message>
        <source>wait for a lead</source>
        <translation>待负责人处理</translation>
    </message>
    <message>
        <source>Tracker unsure</source>
        <translation>跟踪存疑</translation>
    </message>
    <message>
        <source>Anybody missing?</source>
        <translation>是否漏标人物？</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>it was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>it was on %1</source>
        <translation>原位于%1</translation>
    </message>
    <message>
        <source>it had other attributes</source>
        <translation>原先属性不同</translation>
    </message>
    <message>
        <source>it had another label or other attributes</source>
        <translation>原先标签或属性不同</translation>
    </message>
    <message>
        <source>it was person %1</source>
        <translation>原为人物 %1</translation>
    </message>
    <message>
        <source>Only a submitted sample can be scored, and this one is: %1.</source>
        <translation>只有已提交的样本才能评分，而此样本的状态为：%1。</translation>
    </message>
    <message>
        <source>This is the work of group %1, and nobody scores their own group&apos;s work. A user of another group must score it.</source>
        <translation>这是 %1 组的工作，任何人都不能给本组的工作评分。须由其他组的用户评分。</translation>
    </message>
    <message>
        <source>Checking this is assigned to %1. A lead can change that.</source>
        <translation>此项质检已分配给 %1。负责人可以更改。</translation>
    </message>
    <message>
        <source>A score is a whole number from 0 to 10, not %1.</source>
        <translation>评分应为 0 到 10 的整数，而不是 %1。</translation>
    </message>
    <message>
        <source>Only a lead can decide on a sample, and %1 is not one.</source>
        <translation>只有负责人才能裁定样本，而 %1 不是负责人。</translation>
    </message>
    <message>
        <source>Only an escalated sample can be decided, and this one is: %1.</source>
        <translation>只有已上报的样本才能裁定，而此样本的状态为：%1。</translation>
    </message>
    <message>
        <source>A decision needs a reason, which is kept on record.</source>
        <translation>裁定必须给出原因，原因将记录在案。</translation>
    </message>
    <message>
        <source>Only a returned or escalated sample takes a reply, and this one is: %1.</source>
        <translation>只有已退回或已上报的样本才能回复，而此样本的状态为：%1。</translation>
    </message>
    <message>
        <source>Only the group whose work it is, or a lead, can reply.</source>
        <translation>只有完成该工作的组或负责人才能回复。</translation>
    </message>
    <message>
        <source>The reply is empty.</source>
        <translation>回复为空。</translation>
    </message>
    <message>
        <source>%1 person</source>
        <translation>%1 个人物</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 个人物</translation>
    </message>
    <message>
        <source>%1 box</source>
        <translation>%1 个框</translation>
    </message>
    <message>
        <source>%1 boxes</source>
        <translation>%1 个框</translation>
    </message>
    <message>
        <source>%1 pose</source>
        <translation>%1 个姿态</translation>
    </message>
    <message>
        <source>%1 poses</source>
        <translation>%1 个姿态</translation>
    </message>
    <message>
        <source>%1 tube</source>
        <translation>%1 个动作管</translation>
    </message>
    <message>
        <source>%1 tubes</source>
        <translation>%1 个动作管</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation>%1 个区间</translation>
    </message>
    <message>
        <source>%1 intervals</source>
        <translation>%1 个区间</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>%1 in %2 clips</source>
        <translation>%1，共 %2 个片段</translation>
    </message>
    <message>
        <source>By tag</source>
        <translation>按标记</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿态</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>On a frame</source>
        <translation>每帧人数</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>最多</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>轨迹长度</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>有间断</translation>
    </message>
    <message>
        <source>Crowd Index</source>
        <translation>拥挤指数</translation>
    </message>
    <message>
        <source>Action length</source>
        <translation>动作长度</translation>
    </message>
    <message>
        <source>Actions at once</source>
        <translation>并发动作数</translation>
    </message>
    <message>
        <source>all clips</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Mean frames</source>
        <translation>平均帧数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Actions by class</source>
        <translation>各类别动作数</translation>
    </message>
    <message>
        <source>Statistics of %1</source>
        <translation>%1 的统计</translation>
    </message>
    <message>
        <source>frames in %1 clip</source>
        <translation>帧，共 %1 个片段</translation>
    </message>
    <message>
        <source>frames in %1 clips</source>
        <translation>帧，共 %1 个片段</translation>
    </message>
    <message>
        <source>people, %1 with gaps</source>
        <translation>人物，其中 %1 个有间断</translation>
    </message>
    <message>
        <source>People on a frame</source>
        <translation>每帧人数</translation>
    </message>
    <message>
        <source>Track lengths, in frames</source>
        <translation>轨迹长度（帧）</translation>
    </message>
    <message>
        <source>Action lengths, in frames</source>
        <translation>动作长度（帧）</translation>
    </message>
    <message>
        <source>a label is on frame %1</source>
        <translation>有标注位于第 %1 帧</translation>
    </message>
    <message>
        <source>a pose cannot be read</source>
        <translation>某个姿态无法读取</translation>
    </message>
    <message>
        <source>its settings are missing</source>
        <translation>缺少设置</translation>
    </message>
    <message>
        <source>Another program is holding &quot;%1&quot;. Nothing was changed. Try again when it has finished.</source>
        <translation>另一个程序正在占用“%1”。未做任何更改。请待其完成后重试。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written (%2). Nothing was changed. Check that the file is still there, and that it and its folder are not read-only.</source>
        <translation>无法写入“%1”（%2）。未做任何更改。请确认文件仍然存在，且文件及其文件夹不是只读的。</translation>
    </message>
    <message>
        <source>The disk that holds &quot;%1&quot; is full or failing (%2). Nothing was changed. Make room and try again.</source>
        <translation>“%1”所在的磁盘已满或出现故障（%2）。未做任何更改。请释放空间后重试。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refused the change (%2). Nothing was changed.</source>
        <translation>“%1”拒绝了此更改（%2）。未做任何更改。</translation>
    </message>
    <message>
        <source>The project &quot;%1&quot; is damaged (%2). Nothing was changed. Restore a backup of it.</source>
        <translation>项目“%1”已损坏（%2）。未做任何更改。请从备份恢复。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be made: %2.</source>
        <translation>无法创建“%1”：%2。</translation>
    </message>
    <message>
        <source>an earlier version of a sample cannot be read</source>
        <translation>某个样本的早期版本无法读取</translation>
    </message>
    <message>
        <source>a review step is unknown</source>
        <translation>存在未知的审核操作</translation>
    </message>
    <message>
        <source>The project &quot;%1&quot; cannot be made: %2. Choose a folder that you can write to.</source>
        <translation>无法创建项目“%1”：%2。请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>There is no project &quot;%1&quot;. Check the name and the folder.</source>
        <translation>项目“%1”不存在。请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>The project &quot;%1&quot; cannot be read. Check its permissions.</source>
        <translation>无法读取项目“%1”。请检查其权限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was saved by a newer Kinemark (project format %2; this one reads up to %3). It was left as it is. Update Kinemark to open it.</source>
        <translation>“%1”由更新版本的 Kinemark 保存（项目格式 %2；当前版本最高支持 %3）。文件未作改动。请更新 Kinemark 后再打开。</translation>
    </message>
    <message>
        <source>it has no format version</source>
        <translation>没有格式版本号</translation>
    </message>
    <message>
        <source>a record of the team&apos;s work cannot be read</source>
        <translation>某条团队工作记录无法读取</translation>
    </message>
    <message>
        <source>the offset of a view is not readable</source>
        <translation>某个视角的偏移无法读取</translation>
    </message>
    <message>
        <source>Both sides have changed %1. That of the other side holds.</source>
        <translation>双方都更改了%1。以对方的为准。</translation>
    </message>
    <message>
        <source>Both sides have changed %1. That of this project holds.</source>
        <translation>双方都更改了%1。以此项目的为准。</translation>
    </message>
    <message>
        <source>%1 is a new user, in group %2.</source>
        <translation>%1 是新用户，属于 %2 组。</translation>
    </message>
    <message>
        <source>the user %1</source>
        <translation>用户 %1</translation>
    </message>
    <message>
        <source>the policy or the assignments</source>
        <translation>审核规则或任务分配</translation>
    </message>
    <message>
        <source>Another video is called &quot;%1&quot; here, so the arriving one is &quot;%2&quot;.</source>
        <translation>此处已有另一个视频名为“%1”，因此新加入的视频命名为“%2”。</translation>
    </message>
    <message>
        <source>the tags of %1</source>
        <translation>片段 %1 的标记</translation>
    </message>
    <message>
        <source>the recording or the offset of %1</source>
        <translation>片段 %1 的录制或偏移</translation>
    </message>
    <message>
        <source>A change to the users or the policy was left out, since no lead of this project made it.</source>
        <translation>已略去一项对用户或审核规则的更改，因为它不是此项目的负责人所做。</translation>
    </message>
    <message>
        <source>The server&apos;s address holds a password, which would end up in the project and in lists of commands. Leave it out: you are asked for it, or it is read from PGPASSWORD or ~/.pgpass.</source>
        <translation>服务器地址中含有密码，密码会因此留在项目和命令列表中。请去掉密码：程序会提示输入，或从 PGPASSWORD 或 ~/.pgpass 读取。</translation>
    </message>
    <message>
        <source>A server&apos;s address looks like postgresql://LOGIN@HOST/DATABASE, with :PORT after the host if needed.</source>
        <translation>服务器地址的形式为 postgresql://LOGIN@HOST/DATABASE，必要时在主机名后加 :PORT。</translation>
    </message>
    <message>
        <source>After the database&apos;s name, an address can have only ?sslmode=MODE and &amp;sslrootcert=FILE.</source>
        <translation>地址中数据库名之后只能跟 ?sslmode=MODE 和 &amp;sslrootcert=FILE。</translation>
    </message>
    <message>
        <source>Qt&apos;s PostgreSQL driver is not installed. On Debian it is the package libqt6sql6-psql.</source>
        <translation>未安装 Qt 的 PostgreSQL 驱动。在 Debian 上，对应软件包为 libqt6sql6-psql。</translation>
    </message>
    <message>
        <source>The server %1 cannot be reached as %2: %3</source>
        <translation>无法以 %2 的身份连接服务器 %1：%3</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Nothing is lost with it.</source>
        <translation>与 %1 的连接已断开。数据不会因此丢失。</translation>
    </message>
    <message>
        <source>The server %1 refused: %2</source>
        <translation>服务器 %1 拒绝了请求：%2</translation>
    </message>
    <message>
        <source>Person %1 keeps that number, and was %2 on the other side.</source>
        <translation>人物 %1 保留该编号，其在对方的编号为 %2。</translation>
    </message>
    <message>
        <source>People and actions that both sides had made alike are there once: %1.</source>
        <translation>双方标注得完全相同的人物和动作只保留一份：%1。</translation>
    </message>
    <message>
        <source>An action on %1 has lost its person, and is an interval now.</source>
        <translation>%1的某个动作失去了所属人物，现已变为区间。</translation>
    </message>
    <message>
        <source>The database &quot;%1&quot; is not a Kinemark relay. Its administrator prepares it with &quot;kinemark-cli relay prepare&quot;.</source>
        <translation>数据库“%1”不是 Kinemark 中继。其管理员可用“kinemark-cli relay prepare”初始化。</translation>
    </message>
    <message>
        <source>The login &quot;%1&quot; is no member of this team. Its administrator adds members with &quot;kinemark-cli relay add&quot;.</source>
        <translation>账号“%1”不是此团队的成员。管理员可用“kinemark-cli relay add”添加成员。</translation>
    </message>
    <message>
        <source>The relay was prepared by a newer Kinemark. Update this one.</source>
        <translation>该中继由更新版本的 Kinemark 初始化。请更新当前版本。</translation>
    </message>
    <message>
        <source>A login has 1 to 63 bytes.</source>
        <translation>账号长度应为 1 到 63 字节。</translation>
    </message>
    <message>
        <source>This database is not a relay yet. Prepare it first.</source>
        <translation>此数据库还不是中继。请先初始化。</translation>
    </message>
    <message>
        <source>The login &quot;%1&quot; is that of %2. Each person needs their own.</source>
        <translation>账号“%1”属于 %2。每个人都需要自己的账号。</translation>
    </message>
    <message>
        <source>the sample was never submitted</source>
        <translation>该样本从未提交</translation>
    </message>
    <message>
        <source>only a lead decides</source>
        <translation>只有负责人才能裁定</translation>
    </message>
    <message>
        <source>it is the work of their own group %1</source>
        <translation>这是其所在的 %1 组的工作</translation>
    </message>
    <message>
        <source>%1 is no passing score</source>
        <translation>%1 分未达到及格分</translation>
    </message>
    <message>
        <source>checking it is assigned to %1</source>
        <translation>其质检已分配给 %1</translation>
    </message>
    <message>
        <source>by %1: %2</source>
        <translation>评分人 %1：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is coded as %2, which cannot be decoded here. Convert it to H.264, or check that it is not damaged.</source>
        <translation>“%1”的编码为 %2，此处无法解码。请转换为 H.264，或检查文件是否损坏。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a video that can be read (%2). Check that it is a video, and that it was copied completely.</source>
        <translation>“%1”不是可读取的视频（%2）。请确认它是视频且已完整复制。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no video. Choose a video file or a folder of images.</source>
        <translation>“%1”不含视频。请选择视频文件或图像文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no frame %2. Its frames are %3.</source>
        <translation>“%1”没有第 %2 帧。其帧范围为 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changed since it was verified, so frame %2 cannot be shown. Open it again.</source>
        <translation>“%1”在校验后发生了变化，因此无法显示第 %2 帧。请重新打开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty (0 bytes). Copy or download it again.</source>
        <translation>“%1”为空（0 字节）。请重新复制或下载。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; has no frame %2. Its frames are 0–%3.</source>
        <translation>文件夹“%1”没有第 %2 帧。其帧范围为 0–%3。</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is damaged or missing. Replace it with a whole copy.</source>
        <translation>图像“%1”已损坏或丢失。请用完好的副本替换。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names the image folder &quot;%2&quot;, which is not there.</source>
        <translation>“%1”指定的图像文件夹“%2”不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: frameRate is &quot;%2&quot;. It must be a number above 0, such as 30.</source>
        <translation>“%1”：frameRate 为“%2”。必须是大于 0 的数，如 30。</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; holds no images. Choose a video file, or a folder of JPEG or PNG files.</source>
        <translation>文件夹“%1”中没有图像。请选择视频文件，或含 JPEG 或 PNG 文件的文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no picture that can be decoded. Check that it is a video, and that it was copied completely.</source>
        <translation>“%1”没有可解码的画面。请确认它是视频且已完整复制。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is cut off: it ends after %2 frames, sooner than its header says.</source>
        <translation>“%1”不完整：在 %2 帧后即结束，短于文件头所记的长度。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has damaged images; the first is frame %2, &quot;%3&quot;.</source>
        <translation>“%1”中有损坏的图像；第一张是第 %2 帧，即“%3”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, first near frame %2. Pictures may be missing or patched up from there on; frame numbers count the pictures that it has.</source>
        <translation>“%1”已损坏，最早出现在第 %2 帧附近。此后的画面可能缺失或经过修补；帧号按现有画面计数。</translation>
    </message>
    <message>
        <source>%1, at %2% speed overall, tied at %3 moments</source>
        <translation>%1，整体速度 %2%，在 %3 个时刻对齐</translation>
    </message>
    <message>
        <source>%1, at %2% speed</source>
        <translation>%1，速度 %2%</translation>
    </message>
    <message>
        <source>Both frames are of &quot;%1&quot;. Give the same moment in two views.</source>
        <translation>两帧都属于“%1”。请给出两个视角中的同一时刻。</translation>
    </message>
    <message>
        <source>Neither of these views has an offset yet. Match one of them with &quot;%1&quot; first.</source>
        <translation>这两个视角都还没有偏移。请先将其中一个与“%1”匹配。</translation>
    </message>
    <message>
        <source>Match one moment in &quot;%1&quot; first, and then a further one at least two seconds from it.</source>
        <translation>请先在“%1”中匹配一个时刻，再匹配另一个与其相隔至少两秒的时刻。</translation>
    </message>
    <message>
        <source>With this moment, one view would run backwards or over twice as fast as the other. Check the two frames.</source>
        <translation>按此时刻对齐，一个视角将会倒放，或速度超过另一个的两倍。请检查这两帧。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节点</translation>
    </message>
    <message>
        <source>Click a joint to make it invisible or visible, or to place it if it is absent.
Right click makes it absent.</source>
        <translation>单击关节点可切换不可见/可见；若缺失则进行放置。
右键单击可将其设为缺失。</translation>
    </message>
    <message>
        <source>R</source>
        <translation>右</translation>
    </message>
    <message>
        <source>L</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Person %1 was gone here, and is now back. Drag the box into place.</source>
        <translation>人物 %1 在此处原已离场，现已重新入场。请将框拖到位。</translation>
    </message>
    <message>
        <source>Person %1 is gone on %2 only, since a placed or imported key follows. To remove more, mark the range with {MarkIn} and {MarkOut}, then press {ToggleGone}.</source>
        <translation>人物 %1 仅在%2离场，因为其后有手动放置或导入的关键帧。如需移除更多，请用 {MarkIn} 和 {MarkOut} 选定范围，再按 {ToggleGone}。</translation>
    </message>
    <message>
        <source>Frame %1 is not verified yet, so nothing was inherited.</source>
        <translation>第 %1 帧尚未校验，因此未继承任何内容。</translation>
    </message>
    <message>
        <source>Nothing has been copied. Select people, and press {Copy}.</source>
        <translation>尚未复制任何内容。请选中人物，然后按 {Copy}。</translation>
    </message>
    <message>
        <source>Click a person who is on this frame first.</source>
        <translation>请先单击此帧上的一个人物。</translation>
    </message>
    <message>
        <source>Copied %1 person</source>
        <translation>已复制 %1 个人物</translation>
    </message>
    <message>
        <source>Copied %1 people</source>
        <translation>已复制 %1 个人物</translation>
    </message>
    <message>
        <source>Drag a box around the whole person, or click two corners  ·  {Cancel} cancels</source>
        <translation>拖出一个框住整个人物的框，或单击两个对角  ·  {Cancel} 取消</translation>
    </message>
    <message>
        <source>Click a person to give them an action, or mark a range with {MarkIn} and {MarkOut} to make an interval.</source>
        <translation>单击人物可为其指定动作，或用 {MarkIn} 和 {MarkOut} 选定范围以创建区间。</translation>
    </message>
    <message>
        <source>at frame %1</source>
        <translation>第 %1 帧处</translation>
    </message>
    <message>
        <source>Another class for this action</source>
        <translation>更改此动作的类别</translation>
    </message>
    <message>
        <source>Group of classes</source>
        <translation>类别分组</translation>
    </message>
    <message>
        <source>This project has no action classes. A lead adds them under File &gt; Schema.</source>
        <translation>此项目没有动作类别。负责人可在“文件 &gt; 标注方案”中添加。</translation>
    </message>
    <message>
        <source>Without a group</source>
        <translation>未分组</translation>
    </message>
    <message>
        <source>The digits stand for this group&apos;s classes. {NextClassGroup} goes to the next group.</source>
        <translation>数字键对应此分组的类别。按 {NextClassGroup} 切换到下一组。</translation>
    </message>
    <message>
        <source>Point at a class to read where it starts and ends.</source>
        <translation>指向某个类别可查看其起止定义。</translation>
    </message>
    <message>
        <source>no definition</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Person %1, frame %2</source>
        <translation>人物 %1，第 %2 帧</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>暂无画面</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>A lead adds attributes under File &gt; Schema.</source>
        <translation>负责人可在“文件 &gt; 标注方案”中添加属性。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>首帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>末帧</translation>
    </message>
    <message>
        <source>“%1” is not one of the %2.</source>
        <translation>“%1”不在%2之内。</translation>
    </message>
    <message>
        <source>%1, from here</source>
        <translation>%1（从此帧起）</translation>
    </message>
    <message>
        <source>You can look here now, and label once verifying has come this far</source>
        <translation>现在可以查看，校验到此处后即可标注</translation>
    </message>
    <message>
        <source>{MarkIn} and {MarkOut} mark a range, and {MakeInterval} makes it an interval  ·  {PlayPause} plays  ·  Dragging orbits the skeletons</source>
        <translation>{MarkIn} 和 {MarkOut} 选定范围，{MakeInterval} 将其设为区间  ·  {PlayPause} 播放  ·  拖动可环绕查看骨架</translation>
    </message>
    <message>
        <source>Tracking…  {Cancel} or {TrackForward} stops, and keeps what was done</source>
        <translation>正在跟踪…  按 {Cancel} 或 {TrackForward} 停止，并保留已完成的部分</translation>
    </message>
    <message>
        <source>Deleted on all frames. {Undo} brings them back.</source>
        <translation>已从所有帧删除。按 {Undo} 可恢复。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>W</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>H</source>
        <translation>高</translation>
    </message>
    <message>
        <source>“%1” is not a size in pixels, such as 24.5.</source>
        <translation>“%1”不是有效的像素尺寸（如 24.5）。</translation>
    </message>
    <message>
        <source>“%1” is not a place in pixels, such as 120.5.</source>
        <translation>“%1”不是有效的像素坐标（如 120.5）。</translation>
    </message>
    <message>
        <source>Renumber person %1</source>
        <translation>更改人物 %1 的编号</translation>
    </message>
    <message>
        <source>If somebody has the new number already, the two exchange numbers on all frames.</source>
        <translation>如果新编号已被其他人物使用，两者将在所有帧上互换编号。</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>更改编号</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>Thin to fewer keys</source>
        <translation>精简关键帧</translation>
    </message>
    <message>
        <source>Removes the selected people&apos;s keys on %1 that interpolation can stand in for. No edge or joint moves by more than the tolerance. Imported values for single frames, such as confidences, go with their keys.</source>
        <translation>移除所选人物在%1中可由插值代替的关键帧。框的边和关节点的位移都不会超过容差。导入的单帧数值（如置信度）将随其关键帧一并移除。</translation>
    </message>
    <message>
        <source>all frames</source>
        <translation>所有帧</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Click a person first, or press {NewPerson} to draw one.</source>
        <translation>请先单击一个人物，或按 {NewPerson} 新画一个。</translation>
    </message>
    <message>
        <source>Click the %1  ·  right click: invisible  ·  {Delete}: absent  ·  {BackOneJoint}: back one  ·  {MakeInterval}: done  ·  {Cancel}: cancel</source>
        <translation>单击 %1  ·  右键：不可见  ·  {Delete}：缺失  ·  {BackOneJoint}：回退一个  ·  {MakeInterval}：完成  ·  {Cancel}：取消</translation>
    </message>
    <message>
        <source>Nobody is on this frame. Press {NewPerson} to draw a person.</source>
        <translation>此帧没有人物。按 {NewPerson} 画一个人物。</translation>
    </message>
    <message>
        <source>The person is invisible here. Start from a frame where they show.</source>
        <translation>该人物在此处不可见。请从其可见的帧开始。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>%1, frame %2: %3</source>
        <translation>%1，第 %2 帧：%3</translation>
    </message>
    <message>
        <source>%1 more stopped early; the timeline shows where.</source>
        <translation>另有 %1 个提前停止；位置见时间轴。</translation>
    </message>
    <message>
        <source>Tracked %1 people.</source>
        <translation>已跟踪 %1 个人物。</translation>
    </message>
    <message>
        <source>{NextDoubt} goes to the most doubtful frame.</source>
        <translation>按 {NextDoubt} 转到最存疑的帧。</translation>
    </message>
    <message>
        <source>The tracker lost the person here. Place the box where they show again, and track on.</source>
        <translation>跟踪器在此处跟丢了人物。请在其再次出现处放置框，然后继续跟踪。</translation>
    </message>
    <message>
        <source>Tracking stopped: the person is leaving the picture.</source>
        <translation>跟踪已停止：人物正在离开画面。</translation>
    </message>
    <message>
        <source>Tracking stopped at a cut in the video.</source>
        <translation>跟踪在视频的镜头切换处停止。</translation>
    </message>
    <message>
        <source>Tracking stopped at the end of the tube. Check the boxes; {NextTubeToFill} goes to the next tube.</source>
        <translation>跟踪在动作管末尾停止。请检查各框；按 {NextTubeToFill} 转到下一个动作管。</translation>
    </message>
    <message>
        <source>Tracking stopped at the end of the clip.</source>
        <translation>跟踪在片段末尾停止。</translation>
    </message>
    <message>
        <source>Tracking stopped at the mark.</source>
        <translation>跟踪在选定范围的端点停止。</translation>
    </message>
    <message>
        <source>Tracking stopped at a key or a gap that somebody placed; it never overwrites those.</source>
        <translation>跟踪在手动放置的关键帧或间断处停止；跟踪不会覆盖这些内容。</translation>
    </message>
    <message>
        <source>Tracking stopped where the video has been verified so far.</source>
        <translation>跟踪在视频目前已校验到的位置停止。</translation>
    </message>
    <message>
        <source>Re-tracking…</source>
        <translation>正在重新跟踪…</translation>
    </message>
    <message>
        <source>no gap</source>
        <translation>无间断</translation>
    </message>
    <message>
        <source>gap of %1 frame</source>
        <translation>间断 %1 帧</translation>
    </message>
    <message>
        <source>gap of %1 frames</source>
        <translation>间断 %1 帧</translation>
    </message>
    <message>
        <source>both on %1 frame</source>
        <translation>同时出现 %1 帧</translation>
    </message>
    <message>
        <source>both on %1 frames</source>
        <translation>同时出现 %1 帧</translation>
    </message>
    <message>
        <source>There is nobody else with the same label to merge with.</source>
        <translation>没有其他标签相同的人物可供合并。</translation>
    </message>
    <message>
        <source>Who else is person %1?</source>
        <translation>还有谁与人物 %1 是同一人？</translation>
    </message>
    <message>
        <source>&amp;Interpolate the boxes through the gap</source>
        <translation>在间断处对框插值(&amp;I)</translation>
    </message>
    <message>
        <source>They become person %1. Where both are, person %2&apos;s shapes go.</source>
        <translation>两者将合并为人物 %1。同时出现的帧上，人物 %2 的形状将被移除。</translation>
    </message>
    <message>
        <source>Person %2 becomes part of person %1.</source>
        <translation>人物 %2 将并入人物 %1。</translation>
    </message>
    <message>
        <source>Click the person to swap with, from frame %1 on  ·  {Cancel} cancels</source>
        <translation>单击要从第 %1 帧起与之交换的人物  ·  {Cancel} 取消</translation>
    </message>
    <message>
        <source>Swap %1 with %2</source>
        <translation>交换 %1 与 %2</translation>
    </message>
    <message>
        <source>People on this frame</source>
        <translation>此帧的人物</translation>
    </message>
    <message>
        <source>Nobody is labelled here. Press {NewPerson}, then drag a box around a person.</source>
        <translation>此处尚未标注人物。按 {NewPerson}，然后拖出一个框住人物的框。</translation>
    </message>
    <message>
        <source>Boxes and joints need the clip&apos;s video.</source>
        <translation>标注框和关节点需要片段的视频。</translation>
    </message>
    <message>
        <source>no action</source>
        <translation>无动作</translation>
    </message>
    <message>
        <source>invisible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>锁定或解锁</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>隐藏或显示</translation>
    </message>
    <message>
        <source>Not on this frame</source>
        <translation>不在此帧</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>%1 · doubtful</source>
        <translation>%1 · 存疑</translation>
    </message>
    <message>
        <source>%1 · invisible</source>
        <translation>%1 · 不可见</translation>
    </message>
    <message>
        <source>No joints here</source>
        <translation>此处无关节点</translation>
    </message>
    <message>
        <source>Marked: no pose</source>
        <translation>已标为无姿态</translation>
    </message>
    <message>
        <source>%1, %2 invisible</source>
        <translation>%1，%2 个不可见</translation>
    </message>
    <message>
        <source>Ignore region</source>
        <translation>忽略区域</translation>
    </message>
    <message>
        <source>Nobody selected</source>
        <translation>未选中人物</translation>
    </message>
    <message>
        <source>Click a person,</source>
        <translation>单击一个人物，</translation>
    </message>
    <message>
        <source>or draw one with {NewPerson}.</source>
        <translation>或按 {NewPerson} 新画一个。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一个：%1</translation>
    </message>
    <message>
        <source>That removed %1 poses, up to the next one that was placed. For fewer, press {Undo} and mark the range first.</source>
        <translation>已移除 %1 个姿态，直到下一个手动放置的姿态为止。如需少移除一些，请按 {Undo}，并先选定范围。</translation>
    </message>
    <message>
        <source>Click an action on the timeline first, or a person who has one.</source>
        <translation>请先单击时间轴上的动作，或有动作的人物。</translation>
    </message>
    <message>
        <source>No action starts later.</source>
        <translation>后面没有动作了。</translation>
    </message>
    <message>
        <source>No action starts earlier.</source>
        <translation>前面没有动作了。</translation>
    </message>
    <message>
        <source>Person %1 has no action on frame %2</source>
        <translation>人物 %1 在第 %2 帧没有动作</translation>
    </message>
    <message>
        <source>Every visible person has an action on frames 0, %1, %2 and so on.</source>
        <translation>每个可见人物在第 0、%1、%2 帧等帧上都有动作。</translation>
    </message>
    <message>
        <source>Ignore region on %1:  drag a rectangle, or click its corners and press {MakeInterval}  ·  {BackOneJoint}: back one  ·  {Cancel} cancels</source>
        <translation>%1的忽略区域：  拖出矩形，或依次单击顶点后按 {MakeInterval}  ·  {BackOneJoint}：回退一个  ·  {Cancel} 取消</translation>
    </message>
    <message>
        <source>Point at a place where boxes overlap first.</source>
        <translation>请先指向框重叠的位置。</translation>
    </message>
    <message>
        <source>%1  not here</source>
        <translation>%1  不在此帧</translation>
    </message>
    <message>
        <source>Click a person first.</source>
        <translation>请先单击一个人物。</translation>
    </message>
    <message>
        <source>Marked range:  digit or {FindClass} action  ·  {MakeInterval} interval  ·  {ToggleInvisible} invisible  ·  {Delete} removes it  ·  {SwapSides} swaps left and right  ·  {TogglePoseless} no pose  ·  {Cancel} clears</source>
        <translation>选定范围：  数字键或 {FindClass} 动作  ·  {MakeInterval} 区间  ·  {ToggleInvisible} 不可见  ·  {Delete} 移除  ·  {SwapSides} 交换左右  ·  {TogglePoseless} 无姿态  ·  {Cancel} 清除</translation>
    </message>
    <message>
        <source>Locked:  {Lock} unlocks</source>
        <translation>已锁定：  {Lock} 解锁</translation>
    </message>
    <message>
        <source>Drag to move  ·  {ToggleInvisible} or right button: invisible  ·  {Delete}: absent  ·  Ctrl+drag lassoes joints</source>
        <translation>拖动以移动  ·  {ToggleInvisible} 或右键：不可见  ·  {Delete}：缺失  ·  Ctrl+拖动 套选关节点</translation>
    </message>
    <message>
        <source>Drag the region or a corner  ·  {StartHere} starts it on this frame, {EndHere} ends it  ·  {Delete} removes it</source>
        <translation>拖动区域或顶点  ·  {StartHere} 从此帧开始，{EndHere} 到此帧结束  ·  {Delete} 移除</translation>
    </message>
    <message>
        <source>Drag an end on the timeline  ·  {StartHere} starts it here, {EndHere} ends it  ·  digit changes the class  ·  {SplitAction} splits  ·  {JoinActions} joins  ·  {Loop} loops</source>
        <translation>在时间轴上拖动端点  ·  {StartHere} 从此帧开始，{EndHere} 到此帧结束  ·  数字键更改类别  ·  {SplitAction} 拆分  ·  {JoinActions} 合并  ·  {Loop} 循环</translation>
    </message>
    <message>
        <source>{NewPerson} draws a new person  ·  click selects, Shift+drag several  ·  wheel zooms  ·  {PlayPause} plays  ·  {FindCommand} finds a command  ·  {ShortcutSheet} lists keys</source>
        <translation>{NewPerson} 新建人物  ·  单击选择，Shift+拖动 多选  ·  滚轮缩放  ·  {PlayPause} 播放  ·  {FindCommand} 查找命令  ·  {ShortcutSheet} 查看快捷键</translation>
    </message>
    <message>
        <source>Drag moves all  ·  digit gives all an action  ·  {SwapPeople} swaps two from here  ·  {MergePeople} merges two  ·  Ctrl+click adds or removes one</source>
        <translation>拖动以整体移动  ·  数字键统一指定动作  ·  {SwapPeople} 从此帧起交换两人  ·  {MergePeople} 合并两人  ·  Ctrl+单击 加选或减选</translation>
    </message>
    <message>
        <source>Not on this frame:  drag the dotted outline into place  ·  {ToggleGone} brings them back after a gap</source>
        <translation>不在此帧：  将点线轮廓拖到位  ·  {ToggleGone} 让其在间断后重新入场</translation>
    </message>
    <message>
        <source>Drag to correct, with Shift the joints too  ·  {TrackForward} tracks  ·  {PlaceJoints} joints  ·  {ToggleInvisible} invisible  ·  {ToggleGone} gone  ·  digit gives an action  ·  right click for more</source>
        <translation>拖动以修正，按住 Shift 连同关节点  ·  {TrackForward} 跟踪  ·  {PlaceJoints} 关节点  ·  {ToggleInvisible} 不可见  ·  {ToggleGone} 离场  ·  数字键指定动作  ·  右键查看更多</translation>
    </message>
    <message>
        <source>The tracker doubts no frame of this clip.</source>
        <translation>此片段没有跟踪存疑的帧。</translation>
    </message>
    <message>
        <source>The tracker doubts no frame of the selected people.</source>
        <translation>所选人物没有跟踪存疑的帧。</translation>
    </message>
    <message>
        <source>Doubtful place %1 of %2. Correct it, or confirm the box with {ToggleKey}.</source>
        <translation>第 %1 处存疑，共 %2 处。请修正，或按 {ToggleKey} 确认该框。</translation>
    </message>
    <message>
        <source>Fill all tubes</source>
        <translation>补全所有动作管</translation>
    </message>
    <message>
        <source>Each action that lacks boxes is tracked from its first box. A clip is saved when it is done, as one undo step.</source>
        <translation>每个缺少框的动作都将从其第一个框开始跟踪。每个片段完成后即保存，可一步撤销。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Clips to fill</source>
        <translation>要补全的片段</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>此片段</translation>
    </message>
    <message>
        <source>All %1 clips</source>
        <translation>全部 %1 个片段</translation>
    </message>
    <message>
        <source>Filling tubes…</source>
        <translation>正在补全动作管…</translation>
    </message>
    <message>
        <source>Tubes to fill</source>
        <translation>待补全的动作管</translation>
    </message>
    <message>
        <source>No tube in this clip lacks boxes; {NextTubeToFill} looks in the others.

To mark one for somebody to fill: draw its first box, go to its last frame, and give the class.</source>
        <translation>此片段中没有缺少框的动作管；按 {NextTubeToFill} 在其他片段中查找。

如需标出动作管供他人补全：画出第一个框，转到最后一帧，再指定类别。</translation>
    </message>
    <message>
        <source>%1 to fill</source>
        <translation>%1 帧待补全</translation>
    </message>
    <message>
        <source>“%1” on %2. {TrackForward} tracks to its end; or go ahead and drag the outline into place. {NextTubeToFill} goes on.</source>
        <translation>%2的“%1”。按 {TrackForward} 跟踪到其末尾；或转到后面的帧，将轮廓拖到位。按 {NextTubeToFill} 转到下一个。</translation>
    </message>
    <message>
        <source>Looking for tubes to fill…</source>
        <translation>正在查找待补全的动作管…</translation>
    </message>
    <message>
        <source>No tube in this project lacks boxes.</source>
        <translation>此项目中没有缺少框的动作管。</translation>
    </message>
    <message>
        <source>Curve of</source>
        <translation>曲线对象</translation>
    </message>
    <message>
        <source>Parameters…</source>
        <translation>参数…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Curve of all</source>
        <translation>总体曲线</translation>
    </message>
    <message>
        <source>Nothing to score</source>
        <translation>没有可评估的内容</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Metrics need labels, and predictions of the same kind.</source>
        <translation>计算指标需要标注以及同类型的预测。</translation>
    </message>
    <message>
        <source>There are no errors behind this.</source>
        <translation>此项没有对应的错误。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>HiEve has not published these, so results that use them are not comparable with its leaderboard.</source>
        <translation>HiEve 未公布这些参数，因此用到它们的结果不能与其排行榜比较。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>w-MOTA&apos;s gamma</source>
        <translation>w-MOTA 的 gamma</translation>
    </message>
    <message>
        <source>Head size, as a share of the diagonal</source>
        <translation>头部尺寸（占对角线的比例）</translation>
    </message>
    <message>
        <source>wf-mAP&apos;s power of the people</source>
        <translation>wf-mAP 的人数幂次</translation>
    </message>
    <message>
        <source>The label is wrong</source>
        <translation>标注有误</translation>
    </message>
    <message>
        <source>Its sample goes first in the checkers&apos; queue, with your words pinned to this frame.</source>
        <translation>其样本将排在质检队列最前，你的说明将固定在此帧上。</translation>
    </message>
    <message>
        <source>Send to review</source>
        <translation>送审</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题描述</translation>
    </message>
    <message>
        <source>The label looks wrong</source>
        <translation>标注似乎有误</translation>
    </message>
    <message>
        <source>A label seems to be missing</source>
        <translation>似乎有漏标</translation>
    </message>
    <message>
        <source>Sending it to review…</source>
        <translation>正在送审…</translation>
    </message>
    <message>
        <source>“%1” has been returned already. Your words were added to it.</source>
        <translation>“%1”此前已被退回。你的说明已附加到该样本。</translation>
    </message>
    <message>
        <source>“%1” now waits in Review.</source>
        <translation>“%1”现已等待审核。</translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>“%1” goes from all clips. The labels and the files that it came from stay. Undo cannot reach back past this.</source>
        <translation>将从所有片段中移除“%1”。标注和该图层的源文件会保留。此操作及之前的操作将无法撤销。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Nothing has been evaluated.</source>
        <translation>尚未进行评估。</translation>
    </message>
    <message>
        <source>Still evaluating…</source>
        <translation>仍在评估…</translation>
    </message>
    <message>
        <source>Save the evaluation</source>
        <translation>保存评估结果</translation>
    </message>
    <message>
        <source>Reports (*.html)</source>
        <translation>报告 (*.html)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在写入报告…</translation>
    </message>
    <message>
        <source>Wrote &quot;%1&quot;.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>Add predictions first: drop their files here.</source>
        <translation>请先添加预测：将文件拖放到此处。</translation>
    </message>
    <message>
        <source>Click a prediction first.</source>
        <translation>请先单击一个预测。</translation>
    </message>
    <message>
        <source>Export as a video or pictures</source>
        <translation>导出为视频或图像</translation>
    </message>
    <message>
        <source>With the labels drawn in.</source>
        <translation>画面中将绘出标注。</translation>
    </message>
    <message>
        <source>With the labels and the layers that are shown drawn in.</source>
        <translation>画面中将绘出标注和当前显示的图层。</translation>
    </message>
    <message>
        <source>Choose where…</source>
        <translation>选择位置…</translation>
    </message>
    <message>
        <source>As</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>The whole clip</source>
        <translation>整个片段</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>The marked %1</source>
        <translation>选定的%1</translation>
    </message>
    <message>
        <source>A video (MP4)</source>
        <translation>视频（MP4）</translation>
    </message>
    <message>
        <source>Pictures (PNG) in a folder</source>
        <translation>文件夹中的图像（PNG）</translation>
    </message>
    <message>
        <source>Save the video</source>
        <translation>保存视频</translation>
    </message>
    <message>
        <source>Videos (*.mp4)</source>
        <translation>视频 (*.mp4)</translation>
    </message>
    <message>
        <source>The folder for the pictures</source>
        <translation>存放图像的文件夹</translation>
    </message>
    <message>
        <source>Rendering…</source>
        <translation>正在渲染…</translation>
    </message>
    <message>
        <source>Wrote %1 to &quot;%2&quot;.</source>
        <translation>已将 %1写入“%2”。</translation>
    </message>
    <message>
        <source>Arrangement</source>
        <translation>显示方式</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Blinked</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Colour: layer</source>
        <translation>着色：图层</translation>
    </message>
    <message>
        <source>Colour: identity</source>
        <translation>着色：身份</translation>
    </message>
    <message>
        <source>Colour: outcome</source>
        <translation>着色：结果</translation>
    </message>
    <message>
        <source>Task and rules</source>
        <translation>任务和规则</translation>
    </message>
    <message>
        <source>Clips that are scored</source>
        <translation>参与评估的片段</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Drop your models&apos; output files or folders here. Each becomes a read-only layer, and is scored against the labels if there are any.</source>
        <translation>将模型的输出文件或文件夹拖放到此处。每一项都会成为只读图层；如有标注，还会对照标注进行评估。</translation>
    </message>
    <message>
        <source>Metrics, %1 note</source>
        <translation>指标，%1 条说明</translation>
    </message>
    <message>
        <source>Metrics, %1 notes</source>
        <translation>指标，%1 条说明</translation>
    </message>
    <message>
        <source>Reading all clips…</source>
        <translation>正在读取所有片段…</translation>
    </message>
    <message>
        <source>Agreement: </source>
        <translation>一致性： </translation>
    </message>
    <message>
        <source>Not in this clip</source>
        <translation>不在此片段中</translation>
    </message>
    <message>
        <source>No labels to score it against</source>
        <translation>没有可供评估的标注</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>显示 %1</translation>
    </message>
    <message>
        <source>Least confidence of %1</source>
        <translation>%1 的最低置信度</translation>
    </message>
    <message>
        <source>The least confidence that is shown and scored</source>
        <translation>参与显示和评估的最低置信度</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>%1 的更多操作</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>It is a second person&apos;s labels</source>
        <translation>这是另一人的标注</translation>
    </message>
    <message>
        <source>Picked from “%1”. {AcceptShape} accepts the box, {AcceptWhole} all of it.</source>
        <translation>已从“%1”中选取。按 {AcceptShape} 采纳此框，按 {AcceptWhole} 整体采纳。</translation>
    </message>
    <message>
        <source>confidence from %1</source>
        <translation>置信度不低于 %1</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 被识别为 %2</translation>
    </message>
    <message>
        <source>Whose errors</source>
        <translation>错误来源</translation>
    </message>
    <message>
        <source>Kind of error</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>No errors to list.</source>
        <translation>没有可列出的错误。</translation>
    </message>
    <message>
        <source>Show all errors again</source>
        <translation>重新显示所有错误</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>全部：%1</translation>
    </message>
    <message>
        <source>Errors of %1</source>
        <translation>%1 的错误</translation>
    </message>
    <message>
        <source>%1 wrong, %2 right</source>
        <translation>%1 错，%2 对</translation>
    </message>
    <message>
        <source>Labelled: %1</source>
        <translation>标注：%1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>No errors are listed.</source>
        <translation>列表中没有错误。</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Cross-check</source>
        <translation>交叉质检</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Nothing is labelled yet</source>
        <translation>尚无标注</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Save this table</source>
        <translation>保存此表格</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Recording the correction…</source>
        <translation>正在记录修正…</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>裁剪图</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Go to a finding first, with {NextFinding}.</source>
        <translation>请先按 {NextFinding} 转到一个疑点。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The automatic checks find nothing in this clip.</source>
        <translation>自动检查未在此片段中发现疑点。</translation>
    </message>
    <message>
        <source> Dismissed: %1.</source>
        <translation> 已标为误报：%1 个。</translation>
    </message>
    <message>
        <source>Dismiss…</source>
        <translation>标为误报…</translation>
    </message>
    <message>
        <source>%1
{NextFinding} goes on. {DismissFinding} dismisses it.</source>
        <translation>%1
按 {NextFinding} 转到下一个。按 {DismissFinding} 标为误报。</translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation>仍在检查…</translation>
    </message>
    <message>
        <source>Dismiss the finding</source>
        <translation>将疑点标为误报</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>标为误报</translation>
    </message>
    <message>
        <source>Why it is no fault</source>
        <translation>为何不是错误</translation>
    </message>
    <message>
        <source>No sample has been returned to you.</source>
        <translation>没有退回给你的样本。</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>You have nothing new to submit.</source>
        <translation>你没有可提交的新内容。</translation>
    </message>
    <message>
        <source>Submitted %1 sample. A user of another group can now score it in Review.</source>
        <translation>已提交 %1 个样本。其他组的用户现在可在“审核”中评分。</translation>
    </message>
    <message>
        <source>Submitted %1 samples. A user of another group can now score them in Review.</source>
        <translation>已提交 %1 个样本。其他组的用户现在可在“审核”中评分。</translation>
    </message>
    <message>
        <source>Left, because they are assigned to others: %1.</source>
        <translation>因已分配给他人而未提交：%1 个。</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>隐藏此消息</translation>
    </message>
    <message>
        <source>You are correcting %1. Your edits go on record. {Submit} leads back to Review.</source>
        <translation>你正在修正 %1。你的编辑将记录在案。按 {Submit} 返回“审核”。</translation>
    </message>
    <message>
        <source>Reply ({Reply})</source>
        <translation>回复（{Reply}）</translation>
    </message>
    <message>
        <source>The next reason is pinned here</source>
        <translation>下一条原因将固定在此处</translation>
    </message>
    <message>
        <source>The sample has just been edited, so it was closed.</source>
        <translation>该样本刚被编辑过，因此已关闭。</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>队列为空。</translation>
    </message>
    <message>
        <source>No sample was open, so nothing was scored. Look at this one, then press its score.</source>
        <translation>刚才没有打开的样本，因此未评分。请先查看此样本，再按键评分。</translation>
    </message>
    <message>
        <source>That was the last sample waiting for you.</source>
        <translation>这是最后一个待你处理的样本。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Escalated, in all clips</source>
        <translation>所有片段中已上报的样本</translation>
    </message>
    <message>
        <source>All samples of this clip</source>
        <translation>此片段的所有样本</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Waiting for me: %1</source>
        <translation>待我处理：%1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>There is no earlier version to compare with.</source>
        <translation>没有可供比较的早期版本。</translation>
    </message>
    <message>
        <source>Nothing has changed since it was last scored.</source>
        <translation>自上次评分以来没有任何更改。</translation>
    </message>
    <message>
        <source>It has been deleted. Score the deletion.</source>
        <translation>已被删除。请为此删除操作评分。</translation>
    </message>
    <message>
        <source>It has changed; the earlier version was not kept.</source>
        <translation>已有更改；早期版本未保留。</translation>
    </message>
    <message>
        <source>No frame has changed</source>
        <translation>没有帧发生更改</translation>
    </message>
    <message>
        <source>Changed on %1</source>
        <translation>更改位于%1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>%1 sample waits for you</source>
        <translation>%1 个样本待你处理</translation>
    </message>
    <message>
        <source>%1 samples wait for you</source>
        <translation>%1 个样本待你处理</translation>
    </message>
    <message>
        <source>Nothing waits for you</source>
        <translation>没有待你处理的样本</translation>
    </message>
    <message>
        <source>This clip: %1</source>
        <translation>此片段：%1</translation>
    </message>
    <message>
        <source>The likeliest faults come first. One key scores a sample and opens the next.</source>
        <translation>最可能有错的排在最前。按一个键即可评分并打开下一个样本。</translation>
    </message>
    <message>
        <source>Nobody scores their own group&apos;s work, or work that is assigned to others. At the top right, add or switch to another user.</source>
        <translation>任何人都不能给本组的工作或分配给他人的工作评分。可在右上角添加或切换用户。</translation>
    </message>
    <message>
        <source>Label in Annotate, then press Submit for review.</source>
        <translation>请在“标注”中完成标注，然后单击“提交审核”。</translation>
    </message>
    <message>
        <source>Frames %1 · round %2 of %3</source>
        <translation>第 %1 帧 · 第 %2 轮，共 %3 轮</translation>
    </message>
    <message>
        <source>Suspect: %1</source>
        <translation>可疑：%1</translation>
    </message>
    <message>
        <source>Your reasons: %1</source>
        <translation>你给出的原因：%1</translation>
    </message>
    <message>
        <source>Choose who you are at the top right.</source>
        <translation>请在右上角选择你的身份。</translation>
    </message>
    <message>
        <source>This one is for a lead. Correct it if you wish, give a reason, and decide.</source>
        <translation>此样本需由负责人处理。可先修正，再给出原因并裁定。</translation>
    </message>
    <message>
        <source>Reason ({Comment})</source>
        <translation>原因（{Comment}）</translation>
    </message>
    <message>
        <source>A reason in words ({Comment})</source>
        <translation>用文字说明原因（{Comment}）</translation>
    </message>
    <message>
        <source>Accepted on %1. An edit here voids that.</source>
        <translation>%1已通过审核。在此编辑将使其作废。</translation>
    </message>
    <message>
        <source>Your actions: %1.</source>
        <translation>你负责的动作：%1。</translation>
    </message>
    <message>
        <source>This clip is for %1 to label.</source>
        <translation>此片段由 %1 负责标注。</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Returned to you: %1  (“{NextSample}” goes to the next)</source>
        <translation>退回给你的：%1  （按“{NextSample}”转到下一个）</translation>
    </message>
    <message>
        <source>Submit once people are labelled.</source>
        <translation>标注人物后即可提交。</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>%1 finding ({NextFinding})</source>
        <translation>%1&#xa0;个疑点&#xa0;({NextFinding})</translation>
    </message>
    <message>
        <source>%1 findings ({NextFinding})</source>
        <translation>%1&#xa0;个疑点&#xa0;({NextFinding})</translation>
    </message>
    <message>
        <source>%1 · group %2 · lead</source>
        <translation>%1 · %2 组 · 负责人</translation>
    </message>
    <message>
        <source>%1 · group %2</source>
        <translation>%1 · %2 组</translation>
    </message>
    <message>
        <source>Switch or add a user</source>
        <translation>切换或添加用户</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>你是谁？</translation>
    </message>
    <message>
        <source>Add a user</source>
        <translation>添加用户</translation>
    </message>
    <message>
        <source>One group labels and another checks. Nobody scores their own group&apos;s work.</source>
        <translation>一组标注，另一组质检。任何人都不能给本组的工作评分。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Lead: adds users and decides escalated samples</source>
        <translation>负责人：可添加用户并裁定已上报的样本</translation>
    </message>
    <message>
        <source>Switch to this user now</source>
        <translation>立即切换到此用户</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>You can look, but only a lead can change this.</source>
        <translation>你可以查看，但只有负责人才能更改。</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>不保存就关闭？</translation>
    </message>
    <message>
        <source>The changes are not saved yet.</source>
        <translation>更改尚未保存。</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has those letters.</source>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>更改快捷键</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或快捷键</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>不设快捷键</translation>
    </message>
    <message>
        <source>Its default</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Reset all keys</source>
        <translation>重置所有快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Press the new key for “%1”.</source>
        <translation>请按下“%1”的新快捷键。</translation>
    </message>
    <message>
        <source>Click a command, then press its new key.</source>
        <translation>单击一个命令，然后按下新的快捷键。</translation>
    </message>
    <message>
        <source>It was taken from “%1”.</source>
        <translation>该快捷键原属于“%1”，现已解除。</translation>
    </message>
    <message>
        <source>“%1” has no key now.</source>
        <translation>“%1”现在没有快捷键。</translation>
    </message>
    <message>
        <source>“%1” is now %2.</source>
        <translation>“%1”的快捷键现为 %2。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>标注方案</translation>
    </message>
    <message>
        <source>Action classes</source>
        <translation>动作类别</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Skeletons</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Saving the schema…</source>
        <translation>正在保存标注方案…</translation>
    </message>
    <message>
        <source>Looking through the labels…</source>
        <translation>正在检查标注…</translation>
    </message>
    <message>
        <source>Saving would remove these for good; Undo cannot bring them back.

%1</source>
        <translation>保存将永久移除以下内容，且无法通过撤销恢复。

%1</translation>
    </message>
    <message>
        <source>This removes labelled work</source>
        <translation>此操作将移除已有标注</translation>
    </message>
    <message>
        <source>Remove and save</source>
        <translation>移除并保存</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>No action classes yet.</source>
        <translation>尚无动作类别。</translation>
    </message>
    <message>
        <source>new class</source>
        <translation>新类别</translation>
    </message>
    <message>
        <source>Such as the sport; may be empty</source>
        <translation>如运动项目；可留空</translation>
    </message>
    <message>
        <source>Number in files</source>
        <translation>文件中的编号</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>On which frame it starts, and on which it ends. Annotators see this while they label.</source>
        <translation>从哪一帧开始，到哪一帧结束。标注员在标注时会看到此内容。</translation>
    </message>
    <message>
        <source>The digit keys stand for the first ten classes of a group.</source>
        <translation>数字键对应分组中的前十个类别。</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source>Look for people without an action every</source>
        <translation>查找无动作人物的间隔</translation>
    </message>
    <message>
        <source>new label</source>
        <translation>新标签</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>A label says what a box is around. A new box gets the label of the selected one, or else the first. With another skeleton, the joints that are placed are kept by name.</source>
        <translation>标签说明框内是什么。新框沿用所选框的标签，否则使用第一个标签。更换骨架时，已放置的关节点按名称保留。</translation>
    </message>
    <message>
        <source>No attributes yet. One holds a further fact about a person or an action, such as the team.</source>
        <translation>尚无属性。属性用于记录人物或动作的附加信息，如所属队伍。</translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation>新属性</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>属于</translation>
    </message>
    <message>
        <source>A person, on all frames</source>
        <translation>人物，所有帧相同</translation>
    </message>
    <message>
        <source>A person, and can change from frame to frame</source>
        <translation>人物，可逐帧变化</translation>
    </message>
    <message>
        <source>An action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>值类型</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>列表单选</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>For “One of a list”: add what can be chosen.</source>
        <translation>用于“列表单选”：添加可供选择的项。</translation>
    </message>
    <message>
        <source>new choice</source>
        <translation>新选项</translation>
    </message>
    <message>
        <source>Standing figure</source>
        <translation>站立人形</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Left; the right one is “%1”</source>
        <translation>左侧；对应右侧为“%1”</translation>
    </message>
    <message>
        <source>Right; the left one is “%1”</source>
        <translation>右侧；对应左侧为“%1”</translation>
    </message>
    <message>
        <source>Add the joints in the order in which they are clicked.</source>
        <translation>请按标注时单击的顺序添加关节点。</translation>
    </message>
    <message>
        <source>new joint</source>
        <translation>新关节点</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>左右侧</translation>
    </message>
    <message>
        <source>Drag a joint to its place in the template. Right-click another to add or remove the bone between them.</source>
        <translation>将关节点拖到其在模板中的位置。右键单击另一个关节点，可添加或移除两者之间的骨骼。</translation>
    </message>
    <message>
        <source>No skeletons. Add one, then give it to a label.</source>
        <translation>没有骨架。请添加一个，再将其指定给标签。</translation>
    </message>
    <message>
        <source>no label has it</source>
        <translation>没有标签使用</translation>
    </message>
    <message>
        <source>New skeleton</source>
        <translation>新骨架</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>任务分配</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>审核规则</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Remove; only somebody who has not worked yet</source>
        <translation>移除；仅限尚未参与工作的用户</translation>
    </message>
    <message>
        <source>Nobody scores their own group&apos;s work. Type a new name to start a group. Whoever has worked stays in their group. Leads change these settings and decide escalated samples.</source>
        <translation>任何人都不能给本组的工作评分。输入新名称即可新建分组。已参与工作的用户不能换组。负责人可更改这些设置并裁定已上报的样本。</translation>
    </message>
    <message>
        <source>Passing score</source>
        <translation>及格分</translation>
    </message>
    <message>
        <source>A lower score returns the sample. Scores that have been given keep their outcome.</source>
        <translation>低于此分数的样本将被退回。已给出的评分结果不变。</translation>
    </message>
    <message>
        <source>A sample that fails this often goes to a lead. A change also applies to those that have failed so far.</source>
        <translation>未通过次数达到此数的样本将上报负责人。更改也适用于此前未通过的样本。</translation>
    </message>
    <message>
        <source>Frames in a sample</source>
        <translation>每个样本的帧数</translation>
    </message>
    <message>
        <source>Fixed once work has been submitted.</source>
        <translation>一旦有工作提交即固定。</translation>
    </message>
    <message>
        <source>Tolerance between views</source>
        <translation>视角间容差</translation>
    </message>
    <message>
        <source>Frames by which an interval&apos;s ends may differ before the checks report it.</source>
        <translation>区间端点允许相差的帧数，超过后自动检查会报告。</translation>
    </message>
    <message>
        <source>Checkers may correct labels themselves</source>
        <translation>允许质检员自行修正标注</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Each correction is on record, and the sample still needs its score.</source>
        <translation>每次修正都会记录在案，且样本仍需评分。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Name or tag</source>
        <translation>名称或标记</translation>
    </message>
    <message>
        <source>Assign by</source>
        <translation>分配方式</translation>
    </message>
    <message>
        <source>By action class</source>
        <translation>按动作类别</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>标注方</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>质检方</translation>
    </message>
    <message>
        <source>Select rows (Ctrl+A for all), then choose below. Only the assigned, and leads, can submit or score that work. A class goes before its clip.</source>
        <translation>选中若干行（Ctrl+A 全选），然后在下方选择。只有被分配者和负责人才能提交该工作或为其评分。按类别的分配优先于按片段的分配。</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>Action class</source>
        <translation>动作类别</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>No conflict is open.</source>
        <translation>没有未解决的冲突。</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>完整画面</translation>
    </message>
    <message>
        <source>Frame of the conflict</source>
        <translation>冲突所在帧</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>保留此版本</translation>
    </message>
    <message>
        <source>Take this version</source>
        <translation>采用此版本</translation>
    </message>
    <message>
        <source>In the labels now</source>
        <translation>当前标注中的版本</translation>
    </message>
    <message>
        <source>The other version</source>
        <translation>另一版本</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>Reading the clip…</source>
        <translation>正在读取片段…</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%2 中的%1，%3</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>All conflicts are resolved.</source>
        <translation>所有冲突均已解决。</translation>
    </message>
    <message>
        <source>Pack clips</source>
        <translation>打包片段</translation>
    </message>
    <message>
        <source>A work package is a project of its own, with these clips&apos; labels and review. Work can go on here meanwhile; merge the package when it comes back.</source>
        <translation>工作包是一个独立的项目，包含这些片段的标注和审核记录。其间这里的工作可照常进行；工作包交回后再合并即可。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>交给</translation>
    </message>
    <message>
        <source>Anybody</source>
        <translation>任何人</translation>
    </message>
    <message>
        <source>%1  (out with %2)</source>
        <translation>%1  （已交给 %2）</translation>
    </message>
    <message>
        <source>Copy the videos into a folder beside it</source>
        <translation>将视频复制到工作包旁的文件夹</translation>
    </message>
    <message>
        <source>Tick at least one clip.</source>
        <translation>请至少勾选一个片段。</translation>
    </message>
    <message>
        <source>package</source>
        <translation>工作包</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>正在打包…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has nothing that this project lacks.</source>
        <translation>“%1”中没有此项目缺少的内容。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>It brings %1. Nothing changes until you merge, and Undo takes it back.</source>
        <translation>将带来：%1。合并前不会有任何更改，合并后也可撤销。</translation>
    </message>
    <message>
        <source>In a conflict both versions are kept, and you choose between them afterwards.</source>
        <translation>发生冲突时两个版本都会保留，之后由你选择。</translation>
    </message>
    <message>
        <source>What the merge changes</source>
        <translation>合并带来的更改</translation>
    </message>
    <message>
        <source>Merged: %1. Share &gt; Conflicts shows both versions.</source>
        <translation>已合并：%1。可在“共享 &gt; 冲突”中查看两个版本。</translation>
    </message>
    <message>
        <source>Merged: %1.</source>
        <translation>已合并：%1。</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，交给 %2</translation>
    </message>
    <message>
        <source>merged %1</source>
        <translation>已于 %1 合并</translation>
    </message>
    <message>
        <source>out since %1</source>
        <translation>已于 %1 发出</translation>
    </message>
    <message>
        <source>Work packages</source>
        <translation>工作包</translation>
    </message>
    <message>
        <source>What has been handed out. A package can be merged as often as it comes back.</source>
        <translation>已发出的工作包。工作包每次交回都可以合并。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>工作包</translation>
    </message>
    <message>
        <source>None yet. Share &gt; Pack clips makes one.</source>
        <translation>暂无。可通过“共享 &gt; 将片段打包为工作包”创建。</translation>
    </message>
    <message>
        <source>Kept only until you close Kinemark</source>
        <translation>仅保留到关闭 Kinemark 为止</translation>
    </message>
    <message>
        <source>Beside the project</source>
        <translation>项目所在位置</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>The folder of the videos</source>
        <translation>视频所在的文件夹</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>加入团队</translation>
    </message>
    <message>
        <source>Your lead gives you the address and your password. You get a copy of the project to work in, also when offline. The videos do not travel: say where they are on this computer.</source>
        <translation>地址和密码由负责人提供。你将获得一份项目副本，离线时也能工作。视频不会传输：请指定它们在本机上的位置。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Your copy of the project</source>
        <translation>你的项目副本</translation>
    </message>
    <message>
        <source>Fetching the project…</source>
        <translation>正在获取项目…</translation>
    </message>
    <message>
        <source>This copy exchanges its work with the team through this relay.</source>
        <translation>此副本通过该中继与团队同步工作。</translation>
    </message>
    <message>
        <source>This project then exchanges its work with the team, as your own copy. A lead&apos;s connects first, and fills the relay.</source>
        <translation>连接后，此项目将作为你自己的副本与团队同步工作。负责人的副本需先连接，将项目上传到中继。</translation>
    </message>
    <message>
        <source>The team&apos;s relay</source>
        <translation>团队中继</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Leave the relay, and keep the work here</source>
        <translation>退出中继，并在本地保留工作</translation>
    </message>
    <message>
        <source>Merge a package</source>
        <translation>合并工作包</translation>
    </message>
    <message>
        <source>Projects (*.kinemark);;All files (*)</source>
        <translation>项目 (*.kinemark);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Undoing the merge…</source>
        <translation>正在撤销合并…</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Offline: %1 change waits</source>
        <translation>离线：%1 项更改待发送</translation>
    </message>
    <message>
        <source>Offline: %1 changes wait</source>
        <translation>离线：%1 项更改待发送</translation>
    </message>
    <message>
        <source>Sign in to the relay</source>
        <translation>登录中继</translation>
    </message>
    <message>
        <source>In step with the team</source>
        <translation>已与团队同步</translation>
    </message>
    <message>
        <source>Also in this clip: %1</source>
        <translation>同在此片段：%1</translation>
    </message>
    <message>
        <source>Your work is saved here, and is sent when the relay is back.</source>
        <translation>你的工作已保存在本地，中继恢复后即会发送。</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 ddd HH:mm:ss</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>正在备份…</translation>
    </message>
    <message>
        <source>The project is backed up.</source>
        <translation>项目已备份。</translation>
    </message>
    <message>
        <source>This project has no backup yet.</source>
        <translation>此项目还没有备份。</translation>
    </message>
    <message>
        <source>The project goes back to the chosen time. Its present state is kept among the backups.</source>
        <translation>项目将恢复到所选时间的状态。当前状态会保留为一个备份。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Restored: %1</source>
        <translation>已恢复：%1</translation>
    </message>
    <message>
        <source>Find a clip</source>
        <translation>查找片段</translation>
    </message>
    <message>
        <source>No clip has that name or tag.</source>
        <translation>没有片段具有该名称或标记。</translation>
    </message>
    <message>
        <source>Name, #tag or @me</source>
        <translation>名称、#标记 或 @me</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>由你负责</translation>
    </message>
    <message>
        <source>%1% accepted</source>
        <translation>已通过 %1%</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>属于 %1</translation>
    </message>
    <message>
        <source>This is the last clip in the list.</source>
        <translation>这是列表中的最后一个片段。</translation>
    </message>
    <message>
        <source>This is the first clip in the list.</source>
        <translation>这是列表中的第一个片段。</translation>
    </message>
    <message>
        <source>Tags of %1</source>
        <translation>%1 的标记</translation>
    </message>
    <message>
        <source>Such as the scene, the subject or the split, with commas between. The clip list finds clips by them.</source>
        <translation>如场景、拍摄对象或数据划分，用逗号分隔。可在片段列表中按标记查找片段。</translation>
    </message>
    <message>
        <source>Add and remove the same tags on all %1 clips in the list</source>
        <translation>对列表中全部 %1 个片段添加和移除相同的标记</translation>
    </message>
    <message>
        <source>Saving tags…</source>
        <translation>正在保存标记…</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>再次单击</translation>
    </message>
    <message>
        <source>Next person under the pointer</source>
        <translation>指针下的下一个人物</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Add or remove a person or a joint</source>
        <translation>加选或减选人物或关节点</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Ctrl+拖动</translation>
    </message>
    <message>
        <source>Lasso joints</source>
        <translation>套选关节点</translation>
    </message>
    <message>
        <source>Shift+drag</source>
        <translation>Shift+拖动</translation>
    </message>
    <message>
        <source>Select people; on a selected box, take its joints along</source>
        <translation>框选人物；在已选中的框上则连同关节点一起移动</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Menu; on a joint, invisible or visible, also while dragging it</source>
        <translation>菜单；在关节点上则切换不可见/可见，拖动时也可用</translation>
    </message>
    <message>
        <source>Wheel, middle drag</source>
        <translation>滚轮、中键拖动</translation>
    </message>
    <message>
        <source>Zoom, pan</source>
        <translation>缩放、平移</translation>
    </message>
    <message>
        <source>on</source>
        <translation>已开启</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>No change matches. Every edit, import and undo is listed here.</source>
        <translation>没有匹配的更改。每次编辑、导入和撤销都会列在此处。</translation>
    </message>
    <message>
        <source>Such as “person 7”</source>
        <translation>如“人物 7”</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Click a change to go there.</source>
        <translation>单击一项更改即可转到该处。</translation>
    </message>
    <message>
        <source>These are the latest %1. Type, or choose a user, to find earlier ones.</source>
        <translation>这是最近的 %1 条。输入文字或选择用户可查找更早的记录。</translation>
    </message>
    <message>
        <source>Label files (%1);;%2;;All files (*)</source>
        <translation>标注文件 (%1);;%2;;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Import a data set&apos;s folder</source>
        <translation>导入数据集文件夹</translation>
    </message>
    <message>
        <source>Add predictions</source>
        <translation>添加预测</translation>
    </message>
    <message>
        <source>Add a folder of predictions</source>
        <translation>添加预测文件夹</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Save a review report</source>
        <translation>保存审核报告</translation>
    </message>
    <message>
        <source>Reports (*.html *.csv)</source>
        <translation>报告 (*.html *.csv)</translation>
    </message>
    <message>
        <source>A window holds one project. Drop only one.</source>
        <translation>一个窗口只能打开一个项目。请只拖放一个。</translation>
    </message>
    <message>
        <source>Saves itself from the first edit</source>
        <translation>首次编辑起自动保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saves when done</source>
        <translation>完成后保存</translation>
    </message>
    <message>
        <source>%1 did not film that moment. This is its nearest frame.</source>
        <translation>%1 没有拍到该时刻。这是其最接近的一帧。</translation>
    </message>
    <message>
        <source>%1 (%2*.mp4 *.mov *.mkv *.avi *.webm *.m4v *.mpg *.mpeg *.ts *.mts *.wmv *.mxf);;All files (*)</source>
        <translation>%1 (%2*.mp4 *.mov *.mkv *.avi *.webm *.m4v *.mpg *.mpeg *.ts *.mts *.wmv *.mxf);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a video or project</source>
        <translation>打开视频或项目</translation>
    </message>
    <message>
        <source>Videos and projects</source>
        <translation>视频和项目</translation>
    </message>
    <message>
        <source>Open a folder of images</source>
        <translation>打开图像文件夹</translation>
    </message>
    <message>
        <source>Add videos</source>
        <translation>添加视频</translation>
    </message>
    <message>
        <source>Add a folder of images, or of a data set</source>
        <translation>添加图像文件夹或数据集文件夹</translation>
    </message>
    <message>
        <source>Open a recent project</source>
        <translation>打开最近的项目</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Drawing the demo clip…</source>
        <translation>正在绘制演示片段…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>A project is one file that holds the labels of many videos. The preset decides its action classes.</source>
        <translation>项目是一个可保存多个视频标注的文件。预设决定其动作类别。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>%1: %2 actions</source>
        <translation>%1：%2 种动作</translation>
    </message>
    <message>
        <source>Adding videos…</source>
        <translation>正在添加视频…</translation>
    </message>
    <message>
        <source>Where is &quot;%1&quot; now? For a folder of images, choose one of them</source>
        <translation>“%1”现在在哪里？如为图像文件夹，请选择其中一张图像</translation>
    </message>
    <message>
        <source>Which is the video of &quot;%1&quot;? For a folder of images, choose one of them</source>
        <translation>哪个是“%1”的视频？如为图像文件夹，请选择其中一张图像</translation>
    </message>
    <message>
        <source>Reading the video…</source>
        <translation>正在读取视频…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>More memory keeps more frames ready for going back. The disk cache holds each video&apos;s index and previews; the least used go first. Both apply from the next clip that you open.</source>
        <translation>内存越大，可供回看的已缓存帧越多。磁盘缓存保存各视频的索引和预览，最少使用的会先被清除。两项设置都从下次打开片段时生效。</translation>
    </message>
    <message>
        <source>Memory for video</source>
        <translation>视频内存</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Disk cache</source>
        <translation>磁盘缓存</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>Language, from the next start</source>
        <translation>语言（下次启动时生效）</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>About Kinemark</source>
        <translation>关于 Kinemark</translation>
    </message>
    <message>
        <source>Kinemark %1
Label and review people in video.

The source is under the MIT licence. A program linked with Debian&apos;s FFmpeg falls under the GPL.
Icons: Bootstrap Icons (MIT).
The Chinese texts were translated by a language model.</source>
        <translation>Kinemark %1
标注和审核视频中的人物。

源代码采用 MIT 许可证。与 Debian 的 FFmpeg 链接的程序适用 GPL。
图标：Bootstrap Icons（MIT）。
中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Label and review people in video. Every edit saves itself.</source>
        <translation>标注和审核视频中的人物。每次编辑都会自动保存。</translation>
    </message>
    <message>
        <source>Or drop videos, label files or a project on this window.</source>
        <translation>也可将视频、标注文件或项目拖放到此窗口。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>What you open will be listed here. To practise first, open the demo.</source>
        <translation>打开过的内容会列在此处。想先练习一下，可以打开演示。</translation>
    </message>
    <message>
        <source>Draw, then track</source>
        <translation>先画框，再跟踪</translation>
    </message>
    <message>
        <source>Press {NewPerson} and drag a box around a person. {TrackForward} follows them through the video; drag the box where it strays. {PlaceJoints} places their joints.</source>
        <translation>按 {NewPerson}，拖出一个框住人物的框。按 {TrackForward} 在视频中跟踪；框跑偏时拖回即可。按 {PlaceJoints} 放置关节点。</translation>
    </message>
    <message>
        <source>Move through time</source>
        <translation>在时间轴上移动</translation>
    </message>
    <message>
        <source>{PlayPause} plays, and {PreviousFrame} and {NextFrame} step. Each person has a row here, with their keys and actions.</source>
        <translation>按 {PlayPause} 播放，按 {PreviousFrame} 和 {NextFrame} 逐帧移动。每个人物在这里占一行，显示其关键帧和动作。</translation>
    </message>
    <message>
        <source>Say what they do</source>
        <translation>标出人物的动作</translation>
    </message>
    <message>
        <source>A digit gives the selected person an action from this frame on. When the clip is done, submit it for review.</source>
        <translation>按数字键可为所选人物指定从此帧起的动作。片段完成后，提交审核。</translation>
    </message>
    <message>
        <source>Four workspaces</source>
        <translation>四个工作区</translation>
    </message>
    <message>
        <source>Annotate is for labelling, Review for scoring another group&apos;s work, Inspect for a model&apos;s predictions, and Overview for progress.</source>
        <translation>“标注”用于标注，“审核”用于给其他组的工作评分，“分析”用于查看模型预测，“总览”用于查看进度。</translation>
    </message>
    <message>
        <source>Nothing to save</source>
        <translation>无需手动保存</translation>
    </message>
    <message>
        <source>Each edit is saved at once, and {Undo} takes it back. This line says what you can do next. {FindCommand} finds any command, and {ShortcutSheet} lists the keys.</source>
        <translation>每次编辑都会立即保存，按 {Undo} 可撤销。这一行会提示接下来可以做什么。按 {FindCommand} 查找任意命令，按 {ShortcutSheet} 查看快捷键。</translation>
    </message>
    <message>
        <source>Skip the tour</source>
        <translation>跳过导览</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>No clips yet</source>
        <translation>尚无片段</translation>
    </message>
    <message>
        <source>Add the videos that you want to label. They stay where they are. Labels can also come first.</source>
        <translation>添加要标注的视频。视频会保留在原位置。也可以先导入标注。</translation>
    </message>
    <message>
        <source>The video cannot be shown</source>
        <translation>无法显示视频</translation>
    </message>
    <message>
        <source>{ScoreDigit} and {ScoreTen} score  ·  A click or {MarkIn} {MarkOut} pins the next reason  ·  {PreviousSample} and {NextSample} go through the samples  ·  {SteadyPace}: 5 frames a second</source>
        <translation>{ScoreDigit} 和 {ScoreTen} 评分  ·  单击或 {MarkIn} {MarkOut} 固定下一条原因  ·  {PreviousSample} 和 {NextSample} 切换样本  ·  {SteadyPace}：每秒 5 帧</translation>
    </message>
    <message>
        <source>{PreviousSample} and {NextSample} go through the errors  ·  {Charts} metrics  ·  {BlinkLayers} blinks  ·  Click a prediction, then {AcceptShape} accepts it  ·  Solid: labels, dotted: predictions</source>
        <translation>{PreviousSample} 和 {NextSample} 切换错误  ·  {Charts} 指标  ·  {BlinkLayers} 交替显示  ·  单击预测后按 {AcceptShape} 采纳  ·  实线：标注，点线：预测</translation>
    </message>
    <message>
        <source>Click a clip&apos;s bar or an escalation to open it  ·  Click a heading to sort a table</source>
        <translation>单击片段的进度条或上报的样本即可打开  ·  单击表头可排序</translation>
    </message>
    <message>
        <source>Kinemark projects (*.kinemark)</source>
        <translation>Kinemark 项目 (*.kinemark)</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing has those letters.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Type to find, Enter to choose</source>
        <translation>输入以查找，按 Enter 选择</translation>
    </message>
    <message>
        <source>Filter the timeline</source>
        <translation>筛选时间轴</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Numbers such as 3 10-12, or words of a class or a label</source>
        <translation>编号（如 3 10-12），或类别、标签中的文字</translation>
    </message>
    <message>
        <source>On this frame</source>
        <translation>在此帧上</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>有间断</translation>
    </message>
    <message>
        <source>With invisible frames</source>
        <translation>含不可见的帧</translation>
    </message>
    <message>
        <source>With frames that have no action</source>
        <translation>含无动作的帧</translation>
    </message>
    <message>
        <source>With frames that have no pose</source>
        <translation>含无姿态的帧</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Length, shortest first</source>
        <translation>长度，从短到长</translation>
    </message>
    <message>
        <source>Filter and sort the rows</source>
        <translation>筛选和排序各行</translation>
    </message>
    <message>
        <source>The filter hides them all</source>
        <translation>已全部被筛选隐藏</translation>
    </message>
    <message>
        <source>Mark a range with {MarkIn} and {MarkOut}, then press {MakeInterval}</source>
        <translation>用 {MarkIn} 和 {MarkOut} 选定范围，然后按 {MakeInterval}</translation>
    </message>
    <message>
        <source>Verifying %1%</source>
        <translation>正在校验 %1%</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1, on nobody</source>
        <translation>%1，无对应人物</translation>
    </message>
    <message>
        <source>Errors, %1</source>
        <translation>错误，%1</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Ignore regions</source>
        <translation>忽略区域</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>导出标注</translation>
    </message>
    <message>
        <source>The project keeps everything, whatever a format leaves out.</source>
        <translation>无论格式略去什么，项目中都会保留全部内容。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Only what the cross-check has accepted</source>
        <translation>仅限已通过交叉质检的内容</translation>
    </message>
    <message>
        <source>This clip, “%1”</source>
        <translation>此片段“%1”</translation>
    </message>
    <message>
        <source>The labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>The predictions “%1”</source>
        <translation>预测“%1”</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>可保存</translation>
    </message>
    <message>
        <source>In this clip</source>
        <translation>在此片段中</translation>
    </message>
    <message>
        <source>Export into a folder. Its files of the same names are replaced</source>
        <translation>导出到文件夹。其中的同名文件将被替换</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>no video</source>
        <translation>无视频</translation>
    </message>
    <message>
        <source>%1 new class</source>
        <translation>%1 个新类别</translation>
    </message>
    <message>
        <source>%1 new classes</source>
        <translation>%1 个新类别</translation>
    </message>
    <message>
        <source>Nothing new for the clip “%1”</source>
        <translation>片段“%1”没有新内容</translation>
    </message>
    <message>
        <source>%1 for the new clip “%2”</source>
        <translation>新片段“%2”：%1</translation>
    </message>
    <message>
        <source>%1 for the clip “%2”</source>
        <translation>片段“%2”：%1</translation>
    </message>
    <message>
        <source>Clips of the import</source>
        <translation>导入涉及的片段</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>导入到</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Nothing changes until you import, and one Undo takes it back.</source>
        <translation>导入前不会有任何更改，导入后也可一步撤销。</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Match them by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>The open clip, “%1”</source>
        <translation>当前片段“%1”</translation>
    </message>
    <message>
        <source>By name alone; make new clips</source>
        <translation>仅按名称；创建新片段</translation>
    </message>
    <message>
        <source>Add to the labels</source>
        <translation>添加到现有标注</translation>
    </message>
    <message>
        <source>Replace the labels</source>
        <translation>替换现有标注</translation>
    </message>
    <message>
        <source>Show as read-only predictions</source>
        <translation>显示为只读预测</translation>
    </message>
    <message>
        <source>Only for clips without labels</source>
        <translation>仅用于没有标注的片段</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing was assumed or left out.</source>
        <translation>未作任何假定，也未略去任何内容。</translation>
    </message>
    <message>
        <source>%1 (recognised)</source>
        <translation>%1（已识别）</translation>
    </message>
    <message>
        <source>These labels cannot be imported</source>
        <translation>无法导入这些标注</translation>
    </message>
    <message>
        <source>Reading labels…</source>
        <translation>正在读取标注…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was imported.</source>
        <translation>已取消。未导入任何内容。</translation>
    </message>
    <message>
        <source>Saving labels…</source>
        <translation>正在保存标注…</translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>This frame cannot be shown</source>
        <translation>无法显示此帧</translation>
    </message>
    <message>
        <source>Decoding…</source>
        <translation>正在解码…</translation>
    </message>
    <message>
        <source>No video</source>
        <translation>无视频</translation>
    </message>
    <message>
        <source>Frame of the preview</source>
        <translation>预览帧</translation>
    </message>
    <message>
        <source>Frame %1 of 0–%2</source>
        <translation>第 %1 帧（0–%2）</translation>
    </message>
    <message>
        <source>Attach the video…</source>
        <translation>关联视频…</translation>
    </message>
    <message>
        <source>These labels came without their video. You can look at them and export them; to edit them, attach it.</source>
        <translation>这些标注导入时没有视频。可以查看和导出；如需编辑，请关联视频。</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1  at %2, %3</source>
        <translation>%1  位于 %2, %3</translation>
    </message>
    <message>
        <source>No depth</source>
        <translation>无深度值</translation>
    </message>
    <message>
        <source>Click a person first; {PreviousKey} and {NextKey} then go to their keys.</source>
        <translation>请先单击一个人物，再按 {PreviousKey} 和 {NextKey} 转到其关键帧。</translation>
    </message>
    <message>
        <source>5 fps</source>
        <translation>5 帧/秒</translation>
    </message>
    <message>
        <source>Speed  ({Faster}, {Slower})</source>
        <translation>速度  （{Faster}、{Slower}）</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>对比度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>of about 0–%1</source>
        <translation>/ 约 0–%1</translation>
    </message>
    <message>
        <source>of 0–%1</source>
        <translation>/ 0–%1</translation>
    </message>
    <message>
        <source>Click a person first; the view then follows them.</source>
        <translation>请先单击一个人物，画面随后会跟随该人物。</translation>
    </message>
    <message>
        <source>%1  (locked)</source>
        <translation>%1  （已锁定）</translation>
    </message>
    <message>
        <source>Labels are hidden ({ShowLabels})</source>
        <translation>标注已隐藏（{ShowLabels}）</translation>
    </message>
    <message>
        <source>Inheriting on each step forward ({InheritMode})</source>
        <translation>每次前进时继承（{InheritMode}）</translation>
    </message>
    <message>
        <source>%1 hidden ({ShowEveryone} shows)</source>
        <translation>已隐藏 %1 个（按 {ShowEveryone} 显示）</translation>
    </message>
    <message>
        <source>Preview: not verified yet, so labels are off</source>
        <translation>预览：尚未校验，因此不显示标注</translation>
    </message>
    <message>
        <source>This frame cannot be read</source>
        <translation>无法读取此帧</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Offsets of %1</source>
        <translation>%1 的偏移</translation>
    </message>
    <message>
        <source>The frame that each view is on when %1 is on frame 0. A camera that drops frames also runs at less than full speed.</source>
        <translation>当 %1 位于第 0 帧时，各视角所在的帧。丢帧的相机，其速度也会低于全速。</translation>
    </message>
    <message>
        <source>From the labels</source>
        <translation>根据标注</translation>
    </message>
    <message>
        <source>From the motion</source>
        <translation>根据运动</translation>
    </message>
    <message>
        <source>They start together</source>
        <translation>同时开始</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Saving offsets…</source>
        <translation>正在保存偏移…</translation>
    </message>
    <message>
        <source>Offset of %1</source>
        <translation>%1 的偏移</translation>
    </message>
    <message>
        <source>% speed</source>
        <translation>% 速度</translation>
    </message>
    <message>
        <source>Speed of %1</source>
        <translation>%1 的速度</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>from labels</source>
        <translation>根据标注</translation>
    </message>
    <message>
        <source>from motion</source>
        <translation>根据运动</translation>
    </message>
    <message>
        <source>%1, tied at %2 moments</source>
        <translation>%1，在 %2 个时刻对齐</translation>
    </message>
    <message>
        <source>not set yet</source>
        <translation>尚未设置</translation>
    </message>
    <message>
        <source>Comparing the views…</source>
        <translation>正在比较视角…</translation>
    </message>
    <message>
        <source>Starts in %1 frame</source>
        <translation>%1 帧后开始</translation>
    </message>
    <message>
        <source>Starts in %1 frames</source>
        <translation>%1 帧后开始</translation>
    </message>
    <message>
        <source>The %1 stream is shorter than its clip: it ends on frame %2</source>
        <translation>%1数据流比其片段短：在第 %2 帧结束</translation>
    </message>
    <message>
        <source>Ended on frame %1</source>
        <translation>已在第 %1 帧结束</translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation>已选定 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the video that this view was labelled on. Click to relink it.</source>
        <translation>“%1”不是标注此视角时所用的视频。单击以重新链接。</translation>
    </message>
    <message>
        <source>An 8-bit picture holds no measurements</source>
        <translation>8 位图像不含测量值</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Preview: not verified yet</source>
        <translation>预览：尚未校验</translation>
    </message>
    <message>
        <source>Going to frame %1…</source>
        <translation>正在转到第 %1 帧…</translation>
    </message>
    <message>
        <source>%1  (in %2)</source>
        <translation>%1  （属于 %2）</translation>
    </message>
    <message>
        <source>Streams of %1</source>
        <translation>%1 的数据流</translation>
    </message>
    <message>
        <source>What this camera&apos;s other sensors recorded, from the same first frame. The files stay where they are. For a folder of images, choose any one of them.</source>
        <translation>此相机的其他传感器从同一首帧起记录的内容。文件会保留在原位置。如为图像文件夹，请选择其中任一图像。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Infrared</source>
        <translation>红外</translation>
    </message>
    <message>
        <source>3-D skeletons</source>
        <translation>3D 骨架</translation>
    </message>
    <message>
        <source>Label as a view</source>
        <translation>作为视角标注</translation>
    </message>
    <message>
        <source>%1, %2 frames</source>
        <translation>%1，%2 帧</translation>
    </message>
    <message>
        <source>Reading the stream…</source>
        <translation>正在读取数据流…</translation>
    </message>
    <message>
        <source>Choose the %1 stream</source>
        <translation>选择%1数据流</translation>
    </message>
    <message>
        <source>The recording of %1</source>
        <translation>%1 所属的录制</translation>
    </message>
    <message>
        <source>Tick the clips that were filmed together. They play side by side, and their intervals are compared.</source>
        <translation>勾选同时拍摄的片段。它们将并排播放，其区间也会相互比较。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Grouping clips…</source>
        <translation>正在组合片段…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Nobody is tracked on this frame</source>
        <translation>此帧未跟踪到任何人物</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>暮色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1配色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 range is automatic</source>
        <translation>%1范围自动设定</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1下限</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1上限</translation>
    </message>
    <message>
        <source>Colour, 1920 wide</source>
        <translation>彩色，宽 1920</translation>
    </message>
    <message>
        <source>Depth, 512 wide</source>
        <translation>深度，宽 512</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>焦距</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Centre, across</source>
        <translation>中心（水平）</translation>
    </message>
    <message>
        <source>Centre, down</source>
        <translation>中心（垂直）</translation>
    </message>
    <message>
        <source>Sideways shift</source>
        <translation>横向位移</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Left to right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Colour maps</source>
        <translation>色彩映射</translation>
    </message>
    <message>
        <source>For 16-bit pictures, on this computer. An automatic range holds nearly all of the picture&apos;s values. Where no depth was measured, the picture is hatched.</source>
        <translation>适用于本机上的 16 位图像。自动范围涵盖图像中几乎所有的值。未测得深度的位置以斜线显示。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Projection of %1</source>
        <translation>%1 的投影</translation>
    </message>
    <message>
        <source>Where its 3-D skeletons land on the pictures. The defaults are those of a typical Kinect v2, and not a calibration of this camera.</source>
        <translation>其 3D 骨架落在画面上的位置。默认值来自典型的 Kinect v2，并非此相机的标定结果。</translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>For all %1 clips of camera %2</source>
        <translation>应用于相机 %2 的全部 %1 个片段</translation>
    </message>
    <message>
        <source>Saving the projection…</source>
        <translation>正在保存投影…</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标注 %1</translation>
    </message>
    <message>
        <source>Label this view  ({NextView})</source>
        <translation>标注此视角  （{NextView}）</translation>
    </message>
    <message>
        <source>, drifts</source>
        <translation>，有漂移</translation>
    </message>
    <message>
        <source>no offset yet</source>
        <translation>尚无偏移</translation>
    </message>
    <message>
        <source>Find frame %1 of %2 in another view</source>
        <translation>请在另一视角中找到 %2 的第 %1 帧</translation>
    </message>
    <message>
        <source>This clip has no other views. Cameras &gt; Recording groups it with those that were filmed with it.</source>
        <translation>此片段没有其他视角。可通过“相机 &gt; 录制”将其与同时拍摄的片段组合。</translation>
    </message>
    <message>
        <source>Frame %1 is marked, and this view now holds still. Click another view, go to the same moment there, and press %2 again. {Cancel} gives up.</source>
        <translation>已选定第 %1 帧，此视角现保持不动。请单击另一视角，转到同一时刻，再按一次 %2。按 {Cancel} 放弃。</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>正在对齐…</translation>
    </message>
    <message>
        <source>Frame %1 here is now frame %2 there.</source>
        <translation>此视角的第 %1 帧现对应另一视角的第 %2 帧。</translation>
    </message>
    <message>
        <source>Intervals are copied in Annotate ({AnnotateMode}).</source>
        <translation>请在“标注”中复制区间（{AnnotateMode}）。</translation>
    </message>
    <message>
        <source>Click the interval that the other views should follow first.</source>
        <translation>请先单击要让其他视角跟随的区间。</translation>
    </message>
    <message>
        <source>Copying intervals…</source>
        <translation>正在复制区间…</translation>
    </message>
    <message>
        <source>The selected interval:</source>
        <translation>所选区间：</translation>
    </message>
    <message>
        <source>All intervals:</source>
        <translation>所有区间：</translation>
    </message>
    <message>
        <source>No ungrouped clips are named like views of one recording, such as 0002-L and 0002-M, or lab_cam1 and lab_cam2.</source>
        <translation>未组合的片段中，没有名称像是同一录制不同视角的，如 0002-L 和 0002-M，或 lab_cam1 和 lab_cam2。</translation>
    </message>
    <message>
        <source>Grouped the views of %1 recording.</source>
        <translation>已组合 %1 个录制的视角。</translation>
    </message>
    <message>
        <source>Grouped the views of %1 recordings.</source>
        <translation>已组合 %1 个录制的视角。</translation>
    </message>
    <message>
        <source>Open a video or project…</source>
        <translation>打开视频或项目…</translation>
    </message>
    <message>
        <source>Open a folder of images…</source>
        <translation>打开图像文件夹…</translation>
    </message>
    <message>
        <source>Open a recent project…</source>
        <translation>打开最近的项目…</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>打开演示</translation>
    </message>
    <message>
        <source>Add videos…</source>
        <translation>添加视频…</translation>
    </message>
    <message>
        <source>Add a folder of images or clips…</source>
        <translation>添加图像或片段文件夹…</translation>
    </message>
    <message>
        <source>Relink or attach the video…</source>
        <translation>重新链接或关联视频…</translation>
    </message>
    <message>
        <source>Previous clip</source>
        <translation>上一个片段</translation>
    </message>
    <message>
        <source>Next clip</source>
        <translation>下一个片段</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>标记…</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>导入标注…</translation>
    </message>
    <message>
        <source>Import a data set&apos;s folder…</source>
        <translation>导入数据集文件夹…</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>导出标注…</translation>
    </message>
    <message>
        <source>Export as a video or pictures…</source>
        <translation>导出为视频或图像…</translation>
    </message>
    <message>
        <source>Schema: labels, classes, attributes, skeletons…</source>
        <translation>标注方案：标签、类别、属性、骨架…</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>历史记录…</translation>
    </message>
    <message>
        <source>Copy boxes and joints</source>
        <translation>复制框和关节点</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste as new people</source>
        <translation>粘贴为新人物</translation>
    </message>
    <message>
        <source>Delete the selection, or its marked range</source>
        <translation>删除所选内容或其选定范围</translation>
    </message>
    <message>
        <source>Select everyone on this frame</source>
        <translation>选择此帧的所有人物</translation>
    </message>
    <message>
        <source>Next person</source>
        <translation>下一个人物</translation>
    </message>
    <message>
        <source>Previous person</source>
        <translation>上一个人物</translation>
    </message>
    <message>
        <source>Cancel, clear the marks, deselect</source>
        <translation>取消、清除选定范围、取消选择</translation>
    </message>
    <message>
        <source>Nudge left</source>
        <translation>向左微移</translation>
    </message>
    <message>
        <source>Nudge right</source>
        <translation>向右微移</translation>
    </message>
    <message>
        <source>Nudge up</source>
        <translation>向上微移</translation>
    </message>
    <message>
        <source>Nudge down</source>
        <translation>向下微移</translation>
    </message>
    <message>
        <source>Make the box narrower</source>
        <translation>减小框宽</translation>
    </message>
    <message>
        <source>Make the box wider</source>
        <translation>增大框宽</translation>
    </message>
    <message>
        <source>Make the box shorter</source>
        <translation>减小框高</translation>
    </message>
    <message>
        <source>Make the box taller</source>
        <translation>增大框高</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the picture</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Follow the selected person</source>
        <translation>跟随所选人物</translation>
    </message>
    <message>
        <source>Zoom the timeline in</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Zoom the timeline out</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Hide or show the selected people</source>
        <translation>隐藏或显示所选人物</translation>
    </message>
    <message>
        <source>Lock or unlock the selected people</source>
        <translation>锁定或解锁所选人物</translation>
    </message>
    <message>
        <source>Show and unlock everyone</source>
        <translation>显示并解锁所有人物</translation>
    </message>
    <message>
        <source>Dim all but the selection</source>
        <translation>淡化未选中的内容</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Trail of the selection</source>
        <translation>所选人物的足迹</translation>
    </message>
    <message>
        <source>Show labels</source>
        <translation>显示标注</translation>
    </message>
    <message>
        <source>Show predictions</source>
        <translation>显示预测</translation>
    </message>
    <message>
        <source>Brightness and contrast…</source>
        <translation>亮度和对比度…</translation>
    </message>
    <message>
        <source>Show the clip list</source>
        <translation>显示片段列表</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Next panel, for Tab and the arrows</source>
        <translation>下一个面板（供 Tab 和方向键操作）</translation>
    </message>
    <message>
        <source>Previous panel</source>
        <translation>上一个面板</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play backward; again for faster</source>
        <translation>倒放；再按加速</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play forward; again for faster</source>
        <translation>正放；再按加速</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>5 frames a second, none skipped</source>
        <translation>每秒 5 帧，不跳帧</translation>
    </message>
    <message>
        <source>Loop the marked range or the action</source>
        <translation>循环播放选定范围或动作</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Back 10 frames</source>
        <translation>后退 10 帧</translation>
    </message>
    <message>
        <source>Forward 10 frames</source>
        <translation>前进 10 帧</translation>
    </message>
    <message>
        <source>Previous key</source>
        <translation>上一个关键帧</translation>
    </message>
    <message>
        <source>Next key</source>
        <translation>下一个关键帧</translation>
    </message>
    <message>
        <source>Go to frame</source>
        <translation>转到帧</translation>
    </message>
    <message>
        <source>Mark in</source>
        <translation>设为范围起点</translation>
    </message>
    <message>
        <source>Mark out</source>
        <translation>设为范围终点</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>选择和移动</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>新建人物</translation>
    </message>
    <message>
        <source>Redraw the box</source>
        <translation>重画框</translation>
    </message>
    <message>
        <source>Draw an ignore region</source>
        <translation>绘制忽略区域</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Track forward</source>
        <translation>正向跟踪</translation>
    </message>
    <message>
        <source>Track backward</source>
        <translation>反向跟踪</translation>
    </message>
    <message>
        <source>Go to the most doubtful frame</source>
        <translation>转到最存疑的帧</translation>
    </message>
    <message>
        <source>Inherit into the next frame</source>
        <translation>继承到下一帧</translation>
    </message>
    <message>
        <source>Inherit on every step forward</source>
        <translation>每次前进时继承</translation>
    </message>
    <message>
        <source>Inherit</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Key on or off</source>
        <translation>添加或移除关键帧</translation>
    </message>
    <message>
        <source>Invisible or visible from here</source>
        <translation>从此帧起不可见或可见</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>Gone from here, or back again</source>
        <translation>从此帧起离场或重新入场</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>离场</translation>
    </message>
    <message>
        <source>Swap with another person from here on</source>
        <translation>从此帧起与另一人物交换</translation>
    </message>
    <message>
        <source>Merge with another person…</source>
        <translation>与另一人物合并…</translation>
    </message>
    <message>
        <source>Split the person here</source>
        <translation>在此帧拆分人物</translation>
    </message>
    <message>
        <source>Renumber the person…</source>
        <translation>更改人物编号…</translation>
    </message>
    <message>
        <source>Thin to fewer keys…</source>
        <translation>精简关键帧…</translation>
    </message>
    <message>
        <source>Place joints</source>
        <translation>放置关节点</translation>
    </message>
    <message>
        <source>Back one joint or corner</source>
        <translation>回退一个关节点或顶点</translation>
    </message>
    <message>
        <source>Drop the template into the box</source>
        <translation>将模板放入框中</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Take the joints of the nearest key</source>
        <translation>套用最近关键帧的关节点</translation>
    </message>
    <message>
        <source>Select all joints</source>
        <translation>选择所有关节点</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>交换左右</translation>
    </message>
    <message>
        <source>No pose from here, or a pose again</source>
        <translation>从此帧起无姿态或恢复姿态</translation>
    </message>
    <message>
        <source>Action from this frame on</source>
        <translation>从此帧起的动作</translation>
    </message>
    <message>
        <source>Find an action…</source>
        <translation>查找动作…</translation>
    </message>
    <message>
        <source>Next group of classes</source>
        <translation>下一组类别</translation>
    </message>
    <message>
        <source>Make an interval of the marks…</source>
        <translation>将选定范围设为区间…</translation>
    </message>
    <message>
        <source>Previous action</source>
        <translation>上一个动作</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>下一个动作</translation>
    </message>
    <message>
        <source>Next person without an action</source>
        <translation>下一个无动作的人物</translation>
    </message>
    <message>
        <source>Next tube to fill</source>
        <translation>下一个待补全的动作管</translation>
    </message>
    <message>
        <source>Fill all tubes…</source>
        <translation>补全所有动作管…</translation>
    </message>
    <message>
        <source>Start on this frame</source>
        <translation>从此帧开始</translation>
    </message>
    <message>
        <source>End on this frame</source>
        <translation>到此帧结束</translation>
    </message>
    <message>
        <source>Start one frame earlier</source>
        <translation>起点提前一帧</translation>
    </message>
    <message>
        <source>Start one frame later</source>
        <translation>起点推后一帧</translation>
    </message>
    <message>
        <source>End one frame earlier</source>
        <translation>终点提前一帧</translation>
    </message>
    <message>
        <source>End one frame later</source>
        <translation>终点推后一帧</translation>
    </message>
    <message>
        <source>Split the action here</source>
        <translation>在此帧拆分动作</translation>
    </message>
    <message>
        <source>Join the action with the next</source>
        <translation>与下一个动作合并</translation>
    </message>
    <message>
        <source>Snap dragged ends</source>
        <translation>拖动端点时吸附</translation>
    </message>
    <message>
        <source>Label the next view</source>
        <translation>标注下一个视角</translation>
    </message>
    <message>
        <source>Label the previous view</source>
        <translation>标注上一个视角</translation>
    </message>
    <message>
        <source>Views and streams side by side</source>
        <translation>并排显示视角和数据流</translation>
    </message>
    <message>
        <source>Enlarge the view, or show all again</source>
        <translation>放大视角或恢复显示全部</translation>
    </message>
    <message>
        <source>Choose the views and streams to show…</source>
        <translation>选择要显示的视角和数据流…</translation>
    </message>
    <message>
        <source>Match this moment in another view</source>
        <translation>在另一视角中匹配此时刻</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Match a further moment, for a view that drifts</source>
        <translation>为有漂移的视角再匹配一个时刻</translation>
    </message>
    <message>
        <source>Set or estimate offsets…</source>
        <translation>设置或估计偏移…</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Copy the selected interval, or all, to the other views</source>
        <translation>将所选区间或全部区间复制到其他视角</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Make the other views follow the selected interval</source>
        <translation>让其他视角跟随所选区间</translation>
    </message>
    <message>
        <source>3-D skeletons on the pictures</source>
        <translation>在画面上显示 3D 骨架</translation>
    </message>
    <message>
        <source>Projection of the skeletons…</source>
        <translation>骨架投影…</translation>
    </message>
    <message>
        <source>Colour maps of depth and infrared…</source>
        <translation>深度和红外的色彩映射…</translation>
    </message>
    <message>
        <source>Recording: group clips as views…</source>
        <translation>录制：将片段组合为多个视角…</translation>
    </message>
    <message>
        <source>Group all clips by name</source>
        <translation>按名称组合所有片段</translation>
    </message>
    <message>
        <source>Streams: depth, infrared, skeletons…</source>
        <translation>数据流：深度、红外、骨架…</translation>
    </message>
    <message>
        <source>Submit for review</source>
        <translation>提交审核</translation>
    </message>
    <message>
        <source>Next finding of the automatic checks</source>
        <translation>自动检查的下一个疑点</translation>
    </message>
    <message>
        <source>Dismiss the finding…</source>
        <translation>将疑点标为误报…</translation>
    </message>
    <message>
        <source>Previous sample or error</source>
        <translation>上一个样本或错误</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Next sample or error</source>
        <translation>下一个样本或错误</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Score, and go on</source>
        <translation>评分并继续</translation>
    </message>
    <message>
        <source>Score 10, and go on</source>
        <translation>评 10 分并继续</translation>
    </message>
    <message>
        <source>Take back the last reason</source>
        <translation>撤回上一条原因</translation>
    </message>
    <message>
        <source>Crop grid</source>
        <translation>裁剪图网格</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Before or after</source>
        <translation>修改前或修改后</translation>
    </message>
    <message>
        <source>The whole sample, and not only what changed</source>
        <translation>整个样本，而不只是更改部分</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Correct the labels myself</source>
        <translation>自行修正标注</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Reply to the checker</source>
        <translation>回复质检员</translation>
    </message>
    <message>
        <source>Box is off</source>
        <translation>框不准</translation>
    </message>
    <message>
        <source>Joint is off</source>
        <translation>关节点不准</translation>
    </message>
    <message>
        <source>Sides swapped</source>
        <translation>左右颠倒</translation>
    </message>
    <message>
        <source>Wrong person</source>
        <translation>人物错误</translation>
    </message>
    <message>
        <source>Wrong visibility</source>
        <translation>可见性错误</translation>
    </message>
    <message>
        <source>Wrong start or end</source>
        <translation>起止错误</translation>
    </message>
    <message>
        <source>Wrong action</source>
        <translation>动作错误</translation>
    </message>
    <message>
        <source>Label is missing</source>
        <translation>漏标</translation>
    </message>
    <message>
        <source>Should be deleted</source>
        <translation>应删除</translation>
    </message>
    <message>
        <source>Add a user…</source>
        <translation>添加用户…</translation>
    </message>
    <message>
        <source>Team: users, assignments, policy…</source>
        <translation>团队：用户、任务分配、审核规则…</translation>
    </message>
    <message>
        <source>Add predictions…</source>
        <translation>添加预测…</translation>
    </message>
    <message>
        <source>Add a folder of predictions…</source>
        <translation>添加预测文件夹…</translation>
    </message>
    <message>
        <source>Blink to the next layer</source>
        <translation>交替显示下一个图层</translation>
    </message>
    <message>
        <source>Metrics and charts</source>
        <translation>指标和图表</translation>
    </message>
    <message>
        <source>The label is wrong…</source>
        <translation>标注有误…</translation>
    </message>
    <message>
        <source>Accept the box into the labels</source>
        <translation>将此框采纳为标注</translation>
    </message>
    <message>
        <source>Accept its track or interval</source>
        <translation>采纳其轨迹或区间</translation>
    </message>
    <message>
        <source>Accept all of the layer above its confidence</source>
        <translation>采纳图层中达到置信度阈值的全部预测</translation>
    </message>
    <message>
        <source>Link the layer&apos;s detections into tracks</source>
        <translation>将图层的检测结果连接成轨迹</translation>
    </message>
    <message>
        <source>Remove the layer…</source>
        <translation>移除图层…</translation>
    </message>
    <message>
        <source>Save the evaluation as a report…</source>
        <translation>将评估结果保存为报告…</translation>
    </message>
    <message>
        <source>Pack clips as a work package…</source>
        <translation>将片段打包为工作包…</translation>
    </message>
    <message>
        <source>Merge a package…</source>
        <translation>合并工作包…</translation>
    </message>
    <message>
        <source>Undo the last merge</source>
        <translation>撤销上次合并</translation>
    </message>
    <message>
        <source>Packages that are out…</source>
        <translation>已发出的工作包…</translation>
    </message>
    <message>
        <source>Conflicts…</source>
        <translation>冲突…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>加入团队…</translation>
    </message>
    <message>
        <source>Connect this project to a relay…</source>
        <translation>将此项目连接到中继…</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>查找命令…</translation>
    </message>
    <message>
        <source>Change keys…</source>
        <translation>更改快捷键…</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>功能导览</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Joints</source>
        <translation>关节点(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>动作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cameras</source>
        <translation>相机(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>分析(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共享(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Kinemark is still busy. Try again in a moment.</source>
        <translation>Kinemark 正忙，请稍后重试。</translation>
    </message>
    <message>
        <source>The project cannot be saved beside the video. Where should it go?</source>
        <translation>无法将项目保存在视频旁。要保存到哪里？</translation>
    </message>
    <message>
        <source>The edit was not made, because the project has no place to be saved in. Edit again to choose one.</source>
        <translation>项目没有保存位置，因此本次编辑未生效。请再次编辑以选择位置。</translation>
    </message>
    <message>
        <source>Going through the clips…</source>
        <translation>正在逐个读取片段…</translation>
    </message>
    <message>
        <source>Person %1 is locked. Click their row, and press {Lock} to unlock them.</source>
        <translation>人物 %1 已锁定。请单击其所在行，再按 {Lock} 解锁。</translation>
    </message>
    <message>
        <source>This frame cannot be read, so it cannot be labelled.</source>
        <translation>此帧无法读取，因此不能标注。</translation>
    </message>
    <message>
        <source>This part of the video is still being verified, so its frame numbers are not certain yet. You can look, and label as soon as the bar on the timeline has passed.</source>
        <translation>视频的这一部分仍在校验，帧号尚未确定。现在可以查看，待时间轴上的进度条经过此处后即可标注。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user of this project. Choose who you are at the top right.</source>
        <translation>“%1”不是此项目的用户。请在右上角选择你的身份。</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Reading another program&apos;s changes…</source>
        <translation>正在读取另一个程序的更改…</translation>
    </message>
    <message>
        <source>Label and review people in video.</source>
        <translation>标注和审核视频中的人物。</translation>
    </message>
    <message>
        <source>A project, a video or a folder of images.</source>
        <translation>项目、视频或图像文件夹。</translation>
    </message>
    <message>
        <source>Import this label file or data set&apos;s folder; may be repeated.</source>
        <translation>导入此标注文件或数据集文件夹；可多次指定。</translation>
    </message>
    <message>
        <source>Show this file as a read-only layer; may be repeated.</source>
        <translation>将此文件显示为只读图层；可多次指定。</translation>
    </message>
    <message>
        <source>Start on this frame, counted from 0; by default where you left off.</source>
        <translation>从此帧开始（从 0 起计）；默认为上次离开的位置。</translation>
    </message>
    <message>
        <source>Who is working; by default the login name.</source>
        <translation>当前工作的用户；默认为登录名。</translation>
    </message>
    <message>
        <source>Open the synthetic sample project.</source>
        <translation>打开合成的示例项目。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>--frame takes a whole number from 0 on.</source>
        <translation>--frame 需要不小于 0 的整数。</translation>
    </message>
    <message>
        <source>Give one project, video or folder, or --demo.</source>
        <translation>请提供一个项目、视频或文件夹，或使用 --demo。</translation>
    </message>
    <message>
        <source>Give the video that the predictions belong to.</source>
        <translation>请提供预测所属的视频。</translation>
    </message>
    <message>
        <source>%1
Run with --help for more information.</source>
        <translation>%1
使用 --help 运行可查看更多信息。</translation>
    </message>
    <message>
        <source>From the first frame on which a foot lifts, until both feet rest.</source>
        <translation>从一只脚抬起的第一帧起，到双脚停稳为止。</translation>
    </message>
    <message>
        <source>While two or more walk side by side at one pace.</source>
        <translation>两人或多人以相同步速并排行走期间。</translation>
    </message>
    <message>
        <source>From the first stride with both feet off the ground, until the last.</source>
        <translation>从双脚同时离地的第一步起，到最后一步为止。</translation>
    </message>
    <message>
        <source>From when both feet rest, until one lifts again.</source>
        <translation>从双脚停稳起，到一只脚再次抬起为止。</translation>
    </message>
    <message>
        <source>From when the body starts to tip, until it is upright again.</source>
        <translation>从身体开始倾斜起，到重新直立为止。</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Demo generator</source>
        <translation>演示生成器</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Demo checker</source>
        <translation>演示质检员</translation>
    </message>
    <message>
        <source>Generate the demo&apos;s predictions</source>
        <translation>生成演示预测</translation>
    </message>
    <message>
        <source>Generate the demo&apos;s labels</source>
        <translation>生成演示标注</translation>
    </message>
    <message>
        <source>Synthetic demo: Kinemark drew these clips, their labels and two models&apos; predictions. On the square, the person in red is left for you to label; the room has two cameras.</source>
        <translation>合成演示：这些片段、其标注以及两个模型的预测均由 Kinemark 生成。广场上的红衣人物留给你来标注；房间里有两台相机。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be written.</source>
        <translation>无法写入“%1”。</translation>
    </message>
    <message>
        <source>Synthetic footage</source>
        <translation>合成画面</translation>
    </message>
    <message>
        <source>The labels are as before &quot;%1&quot;. The team has it already, so its scores and history stay, and others see this as an edit. To get its labels back, undo the last merge again.</source>
        <translation>标注已恢复到“%1”之前。团队已收到该合并，因此其评分和历史仍会保留，其他人会将此视为一次编辑。如需取回其标注，请再次撤销上次合并。</translation>
    </message>
    <message>
        <source>Work in &quot;%1&quot; has been submitted or scored since the merge, so the merge stays.</source>
        <translation>合并之后，“%1”中的工作已被提交或评分，因此该合并将保留。</translation>
    </message>
    <message>
        <source>The relay lacks other members&apos; work that this copy has, as after it was put back from a backup. Ask a lead to synchronise. Your work is safe here, and is sent after that.</source>
        <translation>中继缺少此副本中其他成员的工作，可能是因为中继已从备份恢复。请让负责人先同步。你的工作已安全保存在本地，之后会自动发送。</translation>
    </message>
    <message>
        <source>A change to a user was refused and withdrawn: %1.</source>
        <translation>对用户的一项更改被拒绝并已撤回：%1。</translation>
    </message>
    <message>
        <source>The score %1 by %2 for &quot;%3&quot;, %4, was refused and withdrawn: %5.</source>
        <translation>%2 给“%3”（%4）的评分 %1 被拒绝并已撤回：%5。</translation>
    </message>
    <message>
        <source>%1 It comes back if they send it from their own copy.</source>
        <translation>%1 如果对方从自己的副本发送，该评分会恢复。</translation>
    </message>
    <message>
        <source>a label has a value of an unknown kind</source>
        <translation>某个标注含有未知类型的值</translation>
    </message>
    <message>
        <source>The password is missing or wrong.</source>
        <translation>密码缺失或错误。</translation>
    </message>
    <message>
        <source>%1 The server %2 does not let %3 in.</source>
        <translation>%1 服务器 %2 拒绝 %3 登录。</translation>
    </message>
    <message>
        <source>Arriving people whose numbers were taken got new ones: %1.</source>
        <translation>传入的人物因编号已被占用而获得新编号：%1。</translation>
    </message>
    <message>
        <source>People of yours whose numbers the team had taken got new ones: %1.</source>
        <translation>你的人物因编号已被团队占用而获得新编号：%1。</translation>
    </message>
    <message>
        <source>d MMM, hh:mm</source>
        <translation>M月d日 hh:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>People who are already in the clip, but differ from the file in places, stay as they are: %1. To take the file&apos;s version, replace the labels.</source>
        <translation>片段中已有、但与文件部分不同的人物保持不变：%1。如需采用文件中的版本，请选择替换标注。</translation>
    </message>
    <message>
        <source>Left out, since the cross-check has not accepted them: %1. A tube also needs its person accepted.</source>
        <translation>以下内容尚未通过交叉质检，已略去：%1。动作管还要求其人物已通过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kinemark project. Choose a .kinemark file that Kinemark made. If this was one, it is damaged: restore a backup of it.</source>
        <translation>“%1”不是 Kinemark 项目。请选择由 Kinemark 创建的 .kinemark 文件。如果它原本是项目，则已损坏：请恢复其备份。</translation>
    </message>
    <message>
        <source>%1  ·  as it was before a restore, perhaps damaged</source>
        <translation>%1  ·  恢复前的状态，可能已损坏</translation>
    </message>
    <message>
        <source>Read-only: edits cannot be saved</source>
        <translation>只读：无法保存编辑</translation>
    </message>
    <message>
        <source>{NextPanel} and Tab reach these buttons</source>
        <translation>按 {NextPanel} 和 Tab 可选中这些按钮</translation>
    </message>
    <message>
        <source>The format holds all that is labelled.</source>
        <translation>该格式可保存全部标注。</translation>
    </message>
    <message>
        <source>The action is accepted on %1. An edit here voids that.</source>
        <translation>该动作在%1已通过审核。在此编辑将使其作废。</translation>
    </message>
    <message>
        <source>%1: in conflict: %2.</source>
        <translation>%1：存在冲突：%2。</translation>
    </message>
    <message>
        <source>with this file there are more than the limit of %1 boxes and poses. Take the files in parts.</source>
        <translation>加上此文件后，框和姿态的数量超过了上限 %1。请分批导入这些文件。</translation>
    </message>
    <message>
        <source>None of the predictions is for a clip that the labels have. Predicted: %1. Labelled: %2. Name each file of predictions after its clip.</source>
        <translation>所有预测都不属于标注中的片段。有预测的：%1。有标注的：%2。请用片段的名称为每个预测文件命名。</translation>
    </message>
    <message>
        <source>Boxes wholly outside the picture of %1 x %2: %3 of %4. Is the file for this video?</source>
        <translation>完全位于 %1 x %2 画面之外的框：%3 个，共 %4 个。此文件是否属于这个视频？</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>%1, as the predictions “%2”</source>
        <translation>%1，作为预测“%2”</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Open a sample first, with the “{NextSample}” key.</source>
        <translation>请先按“{NextSample}”键打开一个样本。</translation>
    </message>
    <message>
        <source>Go to a returned sample first, with the “{NextSample}” key.</source>
        <translation>请先按“{NextSample}”键转到一个已退回的样本。</translation>
    </message>
    <message>
        <source>%1 (round %2 of %3). %4</source>
        <translation>%1（第 %2 轮，共 %3 轮）。%4</translation>
    </message>
    <message>
        <source>Returned without a reason. To give one, go back with the “{PreviousSample}” key and score again.</source>
        <translation>已退回，但未给出原因。如需给出原因，请按“{PreviousSample}”键返回并重新评分。</translation>
    </message>
    <message>
        <source>%1. The “{PreviousSample}” key goes back to it.</source>
        <translation>%1。按“{PreviousSample}”键可返回该样本。</translation>
    </message>
    <message>
        <source>{ScoreDigit}, or {ScoreTen} for 10. Under %1 returns it. Reasons go first.</source>
        <translation>按 {ScoreDigit} 评分，{ScoreTen} 为 10 分。低于 %1 分将退回。请先选原因。</translation>
    </message>
    <message>
        <source>Accept the predicted track %1 for person %2</source>
        <translation>将预测轨迹 %1 采纳给人物 %2</translation>
    </message>
    <message>
        <source>The project has no clip named %1. Name each file of predictions after its clip: %2.</source>
        <translation>项目中没有名为 %1 的片段。请用片段的名称为每个预测文件命名：%2。</translation>
    </message>
    <message>
        <source>Predictions for clips that the project does not have were left out: %1 (%2).</source>
        <translation>项目中不存在的片段的预测已被略去：%1 个（%2）。</translation>
    </message>
    <message>
        <source>Samples that stay with you, as they were neither edited nor answered: %1. Submit again to send them as they are.</source>
        <translation>既未编辑也未回复、因此仍由你处理的样本：%1 个。再次提交即可按原样发送。</translation>
    </message>
    <message>
        <source>As last scored ({Blink} goes back)</source>
        <translation>上次评分时的版本（按 {Blink} 返回）</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Submitted a day</source>
        <translation>日均提交</translation>
    </message>
    <message>
        <source>Scored a day</source>
        <translation>日均评分</translation>
    </message>
    <message>
        <source>This one is decided. To change that, give a reason and decide again.</source>
        <translation>此样本已有决定。如需更改，请给出原因并重新决定。</translation>
    </message>
    <message>
        <source>The list of clips has changed meanwhile, so nothing was changed. Do it again.</source>
        <translation>片段列表在此期间已变化，因此未做任何更改。请重试。</translation>
    </message>
    <message>
        <source>Only a lead can rename, remove or bring back clips, and %1 is not one.</source>
        <translation>只有负责人才能重命名、移除或恢复片段，而 %1 不是负责人。</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>片段需要名称。</translation>
    </message>
    <message>
        <source>Another clip is called &quot;%1&quot;.</source>
        <translation>已有另一个片段名为“%1”。</translation>
    </message>
    <message>
        <source>Rename the clip %1 to %2</source>
        <translation>将片段 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Remove from the clips: %1</source>
        <translation>移除片段：%1</translation>
    </message>
    <message>
        <source>The video of &quot;%1&quot; is in the project again, as &quot;%2&quot;. Remove that clip first.</source>
        <translation>“%1”的视频已再次加入项目，名为“%2”。请先移除该片段。</translation>
    </message>
    <message>
        <source>Bring back to the clips: %1</source>
        <translation>恢复片段：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts without labels. Its earlier ones are with the removed clip &quot;%2&quot;: remove the new clip and bring that one back to have them.</source>
        <translation>“%1”目前没有标注。它以前的标注保存在已移除的片段“%2”中：移除新片段并恢复该片段即可取回。</translation>
    </message>
    <message>
        <source>This video was removed from the project &quot;%1&quot;. Open that project, and bring the clip back or add the video again.</source>
        <translation>此视频已从项目“%1”中移除。请打开该项目，恢复片段或重新添加视频。</translation>
    </message>
    <message>
        <source>Work has arrived for &quot;%1&quot;, which was removed. It is kept with that clip.</source>
        <translation>收到了已移除片段“%1”的工作，已随该片段保存。</translation>
    </message>
    <message>
        <source>the name or the removal of %1</source>
        <translation>%1 的名称或移除状态</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; was removed. Its labels stay in the file.</source>
        <translation>片段“%1”已被移除，其标注仍保留在文件中。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; was brought back.</source>
        <translation>片段“%1”已恢复。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; is now called &quot;%2&quot;.</source>
        <translation>片段“%1”现已改名为“%2”。</translation>
    </message>
    <message>
        <source>Rename the clip</source>
        <translation>重命名片段</translation>
    </message>
    <message>
        <source>Exported files are named after the clip, and imported ones find it by its name. The video&apos;s file keeps its own.</source>
        <translation>导出的文件以片段命名，导入的文件也按名称找到片段。视频文件的名称不变。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove the clip</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>“%1” leaves the list, the review, the statistics and the exports, for the whole team. Its video and its labels are not deleted, and the File menu brings it back.</source>
        <translation>“%1”将不再出现在整个团队的列表、审核、统计和导出中。其视频和标注不会被删除，可通过“文件”菜单恢复。</translation>
    </message>
    <message>
        <source>No clip has been removed from this project.</source>
        <translation>此项目没有已移除的片段。</translation>
    </message>
    <message>
        <source>Bring back a clip</source>
        <translation>恢复片段</translation>
    </message>
    <message>
        <source>It returns with its labels, history and review.</source>
        <translation>片段将连同其标注、历史和审核记录一起恢复。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Bring back all %1 removed clips</source>
        <translation>恢复全部 %1 个已移除的片段</translation>
    </message>
    <message>
        <source>Rename the clip…</source>
        <translation>重命名片段…</translation>
    </message>
    <message>
        <source>Remove the clip…</source>
        <translation>移除片段…</translation>
    </message>
    <message>
        <source>Bring back a removed clip…</source>
        <translation>恢复已移除的片段…</translation>
    </message>
    <message>
        <source>%1; people with more frames: %2</source>
        <translation>%1；增加了帧的人数：%2</translation>
    </message>
    <message>
        <source>Its clip was removed. A lead can bring the clip back.</source>
        <translation>其所在片段已被移除。负责人可以恢复该片段。</translation>
    </message>
    <message>
        <source>Remove all %1 clips that the search has found</source>
        <translation>移除搜索到的全部 %1 个片段</translation>
    </message>
    <message>
        <source>Removed. File &gt; Bring back a removed clip returns it.</source>
        <translation>已移除。可通过“文件 &gt; 恢复已移除的片段”恢复。</translation>
    </message>
</context>
</TS>
