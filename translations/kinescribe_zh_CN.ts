<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ks::Tr</name>
    <message>
        <source>Give --from and --to, in seconds within the recording.</source>
        <translation>请用记录范围内的秒数给出 --from 和 --to。</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>没有格式“%1”。</translation>
    </message>
    <message>
        <source>Label as &quot;%1&quot;</source>
        <translation>标注为“%1”</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>接受全部建议</translation>
    </message>
    <message>
        <source>Merge the labels of %1</source>
        <translation>合并 %1 的标签</translation>
    </message>
    <message>
        <source>No recording has both tiers. The study has: %1.</source>
        <translation>没有记录同时具有这两个标注层。研究中有：%1。</translation>
    </message>
    <message>
        <source>its start in seconds</source>
        <translation>起点（秒）</translation>
    </message>
    <message>
        <source>its end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>write the table as .csv, .svg or .tex</source>
        <translation>将表格写为 .csv、.svg 或 .tex</translation>
    </message>
    <message>
        <source>Write labels, captions or labelled signal for other tools.</source>
        <translation>为其他工具写出标签、描述或带标签的信号。</translation>
    </message>
    <message>
        <source>the file, or a folder where a file holds one recording</source>
        <translation>文件；若每个文件只含一条记录，则为文件夹</translation>
    </message>
    <message>
        <source>only this recording</source>
        <translation>仅此记录</translation>
    </message>
    <message>
        <source>another tier than the labels</source>
        <translation>标签以外的标注层</translation>
    </message>
    <message>
        <source>of npz (default: 2.56)</source>
        <translation>用于 npz（默认：2.56）</translation>
    </message>
    <message>
        <source>between its windows (default: no overlap)</source>
        <translation>窗口间隔（默认：不重叠）</translation>
    </message>
    <message>
        <source>Label a stretch, over whatever was there.</source>
        <translation>标注一个时段，覆盖原有内容。</translation>
    </message>
    <message>
        <source>List the classifier&apos;s suggestions for unlabelled time, the most doubtful first.</source>
        <translation>列出分类器对未标注时间的建议，最不确定的在前。</translation>
    </message>
    <message>
        <source>make labels of them</source>
        <translation>将其转为标签</translation>
    </message>
    <message>
        <source>Find unlabelled stretches like a given one.</source>
        <translation>查找与给定时段相似的未标注时段。</translation>
    </message>
    <message>
        <source>List the labels that similar ones contradict.</source>
        <translation>列出与相似标签矛盾的标签。</translation>
    </message>
    <message>
        <source>Show each recording&apos;s coverage and class balance.</source>
        <translation>显示每条记录的覆盖率和类别分布。</translation>
    </message>
    <message>
        <source>Show who changed what.</source>
        <translation>显示谁更改了什么。</translation>
    </message>
    <message>
        <source>Copy recordings without their labels, for another annotator.</source>
        <translation>复制不含标签的记录，供其他标注者使用。</translation>
    </message>
    <message>
        <source>Take another annotator&apos;s labels as tiers.</source>
        <translation>将其他标注者的标签作为标注层导入。</translation>
    </message>
    <message>
        <source>who made them</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Compare two exclusive tiers, such as &quot;Labels&quot; and &quot;Labels (Ana)&quot;.</source>
        <translation>比较两个互斥标注层，例如“Labels”和“Labels (B)”。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>没有文件夹 %1。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 holds no files outside the folder for the results.</source>
        <translation>%1 在结果文件夹之外没有文件。</translation>
    </message>
    <message>
        <source>%1 is a data set with its own people. Import it into a study.</source>
        <translation>%1 是自带受试者的数据集。请将其导入研究。</translation>
    </message>
    <message>
        <source>--part and --parts go together.</source>
        <translation>--part 和 --parts 须同时使用。</translation>
    </message>
    <message>
        <source>Done: %1. Failed: %2. %3
</source>
        <translation>完成：%1。失败：%2。%3
</translation>
    </message>
    <message>
        <source>Turn a folder of recordings into one table and a report each. A stopped run resumes.</source>
        <translation>将一个文件夹的记录生成一张表格及各自的报告。中断后可继续。</translation>
    </message>
    <message>
        <source>for cohort.csv and the reports</source>
        <translation>用于存放 cohort.csv 和报告</translation>
    </message>
    <message>
        <source>share the files among N runs</source>
        <translation>将文件分给 N 次运行</translation>
    </message>
    <message>
        <source>this run&apos;s number, from 1; a last run without it writes the table</source>
        <translation>本次运行的编号，从 1 起；最后不带此项运行一次以写出表格</translation>
    </message>
    <message>
        <source>CPU threads (default: one a core, at most 8)</source>
        <translation>CPU 线程数（默认：每核一个，最多 8 个）</translation>
    </message>
    <message>
        <source>Change the template</source>
        <translation>更改模板</translation>
    </message>
    <message>
        <source>Evaluation %1 of %2
</source>
        <translation>第 %1 次评估，共 %2 次
</translation>
    </message>
    <message>
        <source>%1, line 1: No header names the columns truth and prediction.</source>
        <translation>%1，第 1 行：表头中没有 truth 和 prediction 列。</translation>
    </message>
    <message>
        <source>WordNet is not installed, so METEOR matched no synonyms.</source>
        <translation>未安装 WordNet，因此 METEOR 未匹配同义词。</translation>
    </message>
    <message>
        <source>Show, import or export the words of the captions.</source>
        <translation>显示、导入或导出描述的措辞。</translation>
    </message>
    <message>
        <source>adopt the ready template of a language</source>
        <translation>采用某种语言的现成模板</translation>
    </message>
    <message>
        <source>adopt the template in a JSON file</source>
        <translation>采用 JSON 文件中的模板</translation>
    </message>
    <message>
        <source>write the template as JSON</source>
        <translation>将模板写为 JSON</translation>
    </message>
    <message>
        <source>Evaluate captioners without each part, on each set of devices, or at each length of clip.</source>
        <translation>在去掉各部件、使用各设备组合或各片段长度时评估描述器。</translation>
    </message>
    <message>
        <source>Score any captions, from a table with the columns truth and prediction.</source>
        <translation>为含 truth 和 prediction 列的表格中的描述评分。</translation>
    </message>
    <message>
        <source>Cannot write the result.</source>
        <translation>无法写出结果。</translation>
    </message>
    <message>
        <source>Measuring wear and intensity</source>
        <translation>正在测量佩戴和强度</translation>
    </message>
    <message>
        <source>%1 (simulated): %2, %3</source>
        <translation>%1（模拟）：%2，%3</translation>
    </message>
    <message>
        <source>Flag, %1: %2
</source>
        <translation>提示，%1：%2
</translation>
    </message>
    <message>
        <source>Name a .pdf, .csv or .json file, or give --format pdf, days-csv, bouts-csv or fhir.</source>
        <translation>请指定 .pdf、.csv 或 .json 文件，或给出 --format pdf、days-csv、bouts-csv 或 fhir。</translation>
    </message>
    <message>
        <source>--reason goes with --status.</source>
        <translation>--reason 须与 --status 同用。</translation>
    </message>
    <message>
        <source>Review a visit</source>
        <translation>审核随访</translation>
    </message>
    <message>
        <source>  and %1 more, which --json lists
</source>
        <translation>  另有 %1 项，可用 --json 列出
</translation>
    </message>
    <message>
        <source>Change the diary&apos;s rules</source>
        <translation>更改日记规则</translation>
    </message>
    <message>
        <source>The study has no activity named &quot;%1&quot;.</source>
        <translation>研究中没有名为“%1”的活动。</translation>
    </message>
    <message>
        <source>Erasing cannot be undone, and reaches the backups too. Add --for-good.</source>
        <translation>清除无法撤销，且会涉及备份。请加上 --for-good。</translation>
    </message>
    <message>
        <source>whose recordings</source>
        <translation>哪位受试者的记录</translation>
    </message>
    <message>
        <source>one of their visits, counted from the oldest</source>
        <translation>其某次随访，从最早的一次数起</translation>
    </message>
    <message>
        <source>Show a person&apos;s coverage and measures, day by day.</source>
        <translation>逐日显示受试者的覆盖情况和指标。</translation>
    </message>
    <message>
        <source>Write a visit&apos;s report as PDF, its days or bouts as CSV, or a FHIR bundle.</source>
        <translation>将随访报告写为 PDF，将每日或分段数据写为 CSV，或写出 FHIR 包。</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>pdf, days-csv, bouts-csv or fhir (default: by the file&apos;s suffix)</source>
        <translation>pdf、days-csv、bouts-csv 或 fhir（默认：按文件后缀）</translation>
    </message>
    <message>
        <source>replace the code, shift the dates, and leave out free text</source>
        <translation>替换编号、平移日期并省略自由文本</translation>
    </message>
    <message>
        <source>set the review status</source>
        <translation>设置审核状态</translation>
    </message>
    <message>
        <source>for that status</source>
        <translation>该状态的理由</translation>
    </message>
    <message>
        <source>the reviewer&apos;s notes</source>
        <translation>审核者的备注</translation>
    </message>
    <message>
        <source>sign the present figures off</source>
        <translation>签核当前数据</translation>
    </message>
    <message>
        <source>Search a person&apos;s diary, or ask when, how long, how often, or what came before.</source>
        <translation>搜索受试者的日记，或询问何时、多久、多少次以及之前发生了什么。</translation>
    </message>
    <message>
        <source>Show or change the thresholds and flags of the diary&apos;s measures.</source>
        <translation>显示或更改日记指标的阈值和提示。</translation>
    </message>
    <message>
        <source>Remove a person from the study, its models&apos; examples and its backups.</source>
        <translation>从研究、模型样例和备份中清除一位受试者。</translation>
    </message>
    <message>
        <source>confirm that it cannot be undone</source>
        <translation>确认此操作无法撤销</translation>
    </message>
    <message>
        <source>--columns takes pairs such as 1=time,2=acc_x or *=csi.</source>
        <translation>--columns 需要成对给出，如 1=time,2=acc_x 或 *=csi。</translation>
    </message>
    <message>
        <source>who was recorded (default: the recording&apos;s name)</source>
        <translation>被记录的人（默认：记录的名称）</translation>
    </message>
    <message>
        <source>the wearer&apos;s time zone, and that of timestamps without one</source>
        <translation>佩戴者的时区，也用于不带时区的时间戳</translation>
    </message>
    <message>
        <source>the sampling rate of a file without times</source>
        <translation>不含时间的文件的采样率</translation>
    </message>
    <message>
        <source>where the sensor was worn, or the name of the Wi-Fi link</source>
        <translation>传感器的佩戴位置，或 Wi-Fi 链路的名称</translation>
    </message>
    <message>
        <source>time, label, csi, ignore, or a channel such as acc_x or gyro_z@wrist; * is all others</source>
        <translation>time、label、csi、ignore，或 acc_x、gyro_z@wrist 等通道；* 表示其余各列</translation>
    </message>
    <message>
        <source>of a table&apos;s times</source>
        <translation>表格中时间的单位</translation>
    </message>
    <message>
        <source>of its acceleration</source>
        <translation>加速度的单位</translation>
    </message>
    <message>
        <source>of its rotation</source>
        <translation>角速度的单位</translation>
    </message>
    <message>
        <source>take those, the zone, the rate and the placement from a saved profile</source>
        <translation>从已保存的配置中读取以上各项及时区、采样率和佩戴位置</translation>
    </message>
    <message>
        <source>of a Nexmon capture: 4339, 43455c0, 4358 or 4366c0</source>
        <translation>Nexmon 抓包的芯片：4339、43455c0、4358 或 4366c0</translation>
    </message>
    <message>
        <source>There is no data set &quot;%1&quot;. kinescribe-cli data-sets lists them.</source>
        <translation>没有数据集“%1”。可用 kinescribe-cli data-sets 列出。</translation>
    </message>
    <message>
        <source>--rate goes with --days.</source>
        <translation>--rate 须与 --days 同用。</translation>
    </message>
    <message>
        <source>the file holds this recording&apos;s labels: CSV, ELAN, Label Studio, Audacity, BIDS or ActivityNet</source>
        <translation>文件包含此记录的标签：CSV、ELAN、Label Studio、Audacity、BIDS 或 ActivityNet</translation>
    </message>
    <message>
        <source>save the options as a profile</source>
        <translation>将选项保存为配置</translation>
    </message>
    <message>
        <source>Add files, archives or data set folders to a study, which is created if need be.</source>
        <translation>将文件、压缩包或数据集文件夹加入研究；必要时新建研究。</translation>
    </message>
    <message>
        <source>Say what an import would find in files, and store nothing.</source>
        <translation>说明导入会在文件中发现什么，但不保存。</translation>
    </message>
    <message>
        <source>List the public data sets that can be downloaded, with their credits and licences.</source>
        <translation>列出可下载的公开数据集及其作者和许可。</translation>
    </message>
    <message>
        <source>Download a public data set from its publisher, and import it.</source>
        <translation>从发布者处下载公开数据集并导入。</translation>
    </message>
    <message>
        <source>Add the simulated sample recordings to a study.</source>
        <translation>将模拟的示例记录加入研究。</translation>
    </message>
    <message>
        <source>instead, one waist recording of this length, for benchmarks</source>
        <translation>改为生成一条此长度的腰部记录，用于基准测试</translation>
    </message>
    <message>
        <source>that recording&apos;s sampling rate (default: 100)</source>
        <translation>该记录的采样率（默认：100）</translation>
    </message>
    <message>
        <source>an OpenAI-compatible address; its key is read from KINESCRIBE_LLM_KEY</source>
        <translation>兼容 OpenAI 的地址；密钥从 KINESCRIBE_LLM_KEY 读取</translation>
    </message>
    <message>
        <source>the language model there</source>
        <translation>该地址上的语言模型</translation>
    </message>
    <message>
        <source>calls at once (default: 4)</source>
        <translation>并发调用数（默认：4）</translation>
    </message>
    <message>
        <source>seconds for a call (default: 120)</source>
        <translation>每次调用的秒数（默认：120）</translation>
    </message>
    <message>
        <source>for a million prompt tokens (default: 5)</source>
        <translation>每百万输入词元的价格（默认：5）</translation>
    </message>
    <message>
        <source>for a million completion tokens (default: 20)</source>
        <translation>每百万输出词元的价格（默认：20）</translation>
    </message>
    <message>
        <source>the most that the job may spend (default: 1)</source>
        <translation>任务的费用上限（默认：1）</translation>
    </message>
    <message>
        <source>auto takes a GPU where there is one</source>
        <translation>auto 表示有 GPU 时使用 GPU</translation>
    </message>
    <message>
        <source>paper follows the model&apos;s paper</source>
        <translation>paper 表示遵循模型的论文</translation>
    </message>
    <message>
        <source>for everything random (default: 0)</source>
        <translation>用于所有随机过程（默认：0）</translation>
    </message>
    <message>
        <source>a model can ignore the gyroscopes</source>
        <translation>模型可以忽略陀螺仪</translation>
    </message>
    <message>
        <source>only these placements or links</source>
        <translation>仅这些佩戴位置或链路</translation>
    </message>
    <message>
        <source>how a captioner finds its words (default: grounded)</source>
        <translation>描述器生成词语的方式（默认：grounded）</translation>
    </message>
    <message>
        <source>which of a classifier&apos;s decisions go to the language model</source>
        <translation>分类器的哪些决策交给语言模型</translation>
    </message>
    <message>
        <source>--encoder and --judge are for classifiers. A captioner takes --llm to evaluate.</source>
        <translation>--encoder 和 --judge 用于分类器。描述器在评估时可用 --llm。</translation>
    </message>
    <message>
        <source>--decoding and --without are for captioners.</source>
        <translation>--decoding 和 --without 用于描述器。</translation>
    </message>
    <message>
        <source>--without shapes a new model, so it does not go with --model.</source>
        <translation>--without 用于构建新模型，不能与 --model 同用。</translation>
    </message>
    <message>
        <source>seconds of a window (default: 2.56; CSI alone: 5) or clip (30)</source>
        <translation>窗口（默认：2.56；仅 CSI 时：5）或片段（30）的秒数</translation>
    </message>
    <message>
        <source>only these; a group stands for all in it</source>
        <translation>仅这些活动；分组代表其中的全部活动</translation>
    </message>
    <message>
        <source>the classifier&apos;s: network (default), features, mantis-8m or mantis-v2</source>
        <translation>分类器的编码器：network（默认）、features、mantis-8m 或 mantis-v2</translation>
    </message>
    <message>
        <source>holds Mantis&apos;s model.safetensors (default: the downloaded one)</source>
        <translation>存放 Mantis 的 model.safetensors（默认：已下载的文件）</translation>
    </message>
    <message>
        <source>parts of the captioner to leave out: patches, placements, conv-ffn</source>
        <translation>要去掉的描述器部件：patches、placements、conv-ffn</translation>
    </message>
    <message>
        <source>training steps (default: by the amount of data)</source>
        <translation>训练步数（默认：按数据量）</translation>
    </message>
    <message>
        <source>mixed trains in bfloat16 if the hardware can (default: on a GPU)</source>
        <translation>mixed 表示硬件支持时用 bfloat16 训练（默认：在 GPU 上）</translation>
    </message>
    <message>
        <source>the people to score on</source>
        <translation>用于评分的受试者</translation>
    </message>
    <message>
        <source>the data set&apos;s own test people, or each person in turn</source>
        <translation>数据集自带的测试受试者，或逐人轮流</translation>
    </message>
    <message>
        <source>a stored model (default: train one on everyone else)</source>
        <translation>已保存的模型（默认：用其余所有人训练一个）</translation>
    </message>
    <message>
        <source>seconds between windows or clips (default: no overlap)</source>
        <translation>窗口或片段之间的秒数（默认：不重叠）</translation>
    </message>
    <message>
        <source>Give either --test-people, --split published or --split each.</source>
        <translation>请给出 --test-people、--split published 或 --split each 之一。</translation>
    </message>
    <message>
        <source>%1 (%2, %3 s, simulated data)
</source>
        <translation>%1（%2，%3 秒，模拟数据）
</translation>
    </message>
    <message>
        <source>%1 (%2, %3 s)
</source>
        <translation>%1（%2，%3 秒）
</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>应为 %1，而不是“%2”。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Usage: kinescribe-cli VERB ... [--json]

%1
Each verb has --help.
</source>
        <translation>用法：kinescribe-cli VERB ... [--json]

%1
每个子命令都有 --help。
</translation>
    </message>
    <message>
        <source>There is no verb &quot;%1&quot;.
</source>
        <translation>没有子命令“%1”。
</translation>
    </message>
    <message>
        <source>kinescribe-cli: %1
See kinescribe-cli %2 --help.
</source>
        <translation>kinescribe-cli：%1
参见 kinescribe-cli %2 --help。
</translation>
    </message>
    <message>
        <source>--sample, --mixed and --variant are for classifiers.</source>
        <translation>--sample、--mixed 和 --variant 用于分类器。</translation>
    </message>
    <message>
        <source>balanced_accuracy: %1</source>
        <translation>balanced_accuracy：%1</translation>
    </message>
    <message>
        <source>recall of %1</source>
        <translation>%1 的召回率</translation>
    </message>
    <message>
        <source>%1 [the classifier disagrees]</source>
        <translation>%1［分类器不同意］</translation>
    </message>
    <message>
        <source>--write, --from and --to go together.</source>
        <translation>--write、--from 和 --to 须同时使用。</translation>
    </message>
    <message>
        <source>Write a caption</source>
        <translation>撰写描述</translation>
    </message>
    <message>
        <source>only these people&apos;s recordings</source>
        <translation>仅这些受试者的记录</translation>
    </message>
    <message>
        <source>Train a model on the study&apos;s labels, and store it there. A stopped training resumes.</source>
        <translation>用研究中的标签训练模型并保存在其中。中断的训练可继续。</translation>
    </message>
    <message>
        <source>its name; a model of that name is replaced</source>
        <translation>模型名称；同名模型将被替换</translation>
    </message>
    <message>
        <source>people to leave out</source>
        <translation>要排除的受试者</translation>
    </message>
    <message>
        <source>Find activities with a classifier, and store them.</source>
        <translation>用分类器识别活动并保存。</translation>
    </message>
    <message>
        <source>seconds between windows, at most one window</source>
        <translation>窗口之间的秒数，至多一个窗口长</translation>
    </message>
    <message>
        <source>Write a diary with a captioner, and store it.</source>
        <translation>用描述器撰写日记并保存。</translation>
    </message>
    <message>
        <source>Score a model on people whom it has not seen.</source>
        <translation>在模型未见过的受试者上评分。</translation>
    </message>
    <message>
        <source>score ten samples of N windows, balanced by activity and person</source>
        <translation>对十份各含 N 个窗口、按活动和受试者均衡的样本评分</translation>
    </message>
    <message>
        <source>six harmonised activities, from any data set and placement</source>
        <translation>来自任意数据集和佩戴位置的六种统一活动</translation>
    </message>
    <message>
        <source>report this instead of memory: retrieval, flat, tree_retrieval, tree or accelerometer</source>
        <translation>报告此变体而非 memory：retrieval、flat、tree_retrieval、tree 或 accelerometer</translation>
    </message>
    <message>
        <source>write the truth and the prediction of each item</source>
        <translation>写出每一项的真值和预测</translation>
    </message>
    <message>
        <source>Pass a model from one study to another as one file.</source>
        <translation>以单个文件在研究之间传递模型。</translation>
    </message>
    <message>
        <source>the model to export, or the name to import it under</source>
        <translation>要导出的模型，或导入后的名称</translation>
    </message>
    <message>
        <source>Show a recording&apos;s sentences, or write one.</source>
        <translation>显示记录的句子，或撰写一句。</translation>
    </message>
    <message>
        <source>your caption for a stretch; an empty one removes it</source>
        <translation>您对某时段的描述；留空则删除</translation>
    </message>
    <message>
        <source>--adopt goes with --propose.</source>
        <translation>--adopt 须与 --propose 同用。</translation>
    </message>
    <message>
        <source>--merge takes two activities.</source>
        <translation>--merge 需要两个活动。</translation>
    </message>
    <message>
        <source>Revise the ontology</source>
        <translation>修订本体</translation>
    </message>
    <message>
        <source>Give either --run or --model.</source>
        <translation>请给出 --run 或 --model 之一。</translation>
    </message>
    <message>
        <source>Run %1 is not a finished evaluation of a classifier.</source>
        <translation>运行 %1 不是已完成的分类器评估。</translation>
    </message>
    <message>
        <source>There is no feature &quot;%1&quot;. --json lists them under &quot;libraries&quot;.</source>
        <translation>没有特征“%1”。--json 会在“libraries”下列出特征。</translation>
    </message>
    <message>
        <source>The model has no choice to make there.</source>
        <translation>模型在该处无需选择。</translation>
    </message>
    <message>
        <source>Change a decision</source>
        <translation>更改决策</translation>
    </message>
    <message>
        <source>Between: %1
Instruction: %2
</source>
        <translation>选项：%1
指令：%2
</translation>
    </message>
    <message>
        <source>That person&apos;s memory has no episode %1.</source>
        <translation>该受试者的记忆中没有条目 %1。</translation>
    </message>
    <message>
        <source>Forget an episode</source>
        <translation>遗忘记忆条目</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>gated</source>
        <translation>经门控</translation>
    </message>
    <message>
        <source>The window needs at least 16 samples, and no gap.</source>
        <translation>窗口至少需要 16 个采样点，且不能有缺口。</translation>
    </message>
    <message>
        <source>Show, import, export or propose the tree of activities.</source>
        <translation>显示、导入、导出或建议活动树。</translation>
    </message>
    <message>
        <source>adopt the tree in a .ttl, .json or .txt file</source>
        <translation>采用 .ttl、.json 或 .txt 文件中的树</translation>
    </message>
    <message>
        <source>merge the activity A into B</source>
        <translation>将活动 A 并入 B</translation>
    </message>
    <message>
        <source>show a tree made from the model&apos;s confusions on its source people</source>
        <translation>显示根据模型在源受试者上的混淆生成的树</translation>
    </message>
    <message>
        <source>adopt the proposed tree</source>
        <translation>采用建议的树</translation>
    </message>
    <message>
        <source>write the tree shown as .ttl, .json or .txt</source>
        <translation>将所示的树写为 .ttl、.json 或 .txt</translation>
    </message>
    <message>
        <source>Show the confusions of an evaluation, or of a model on its source people.</source>
        <translation>显示某次评估的混淆，或模型在源受试者上的混淆。</translation>
    </message>
    <message>
        <source>an evaluation&apos;s run</source>
        <translation>评估的运行编号</translation>
    </message>
    <message>
        <source>the normalisation</source>
        <translation>归一化方式</translation>
    </message>
    <message>
        <source>groups to show as one</source>
        <translation>合并显示的分组</translation>
    </message>
    <message>
        <source>Compare the stored evaluations of classifiers.</source>
        <translation>比较已保存的分类器评估。</translation>
    </message>
    <message>
        <source>those of captioners instead</source>
        <translation>改为比较描述器的评估</translation>
    </message>
    <message>
        <source>only these</source>
        <translation>仅这些</translation>
    </message>
    <message>
        <source>Explain what a classifier says of one window.</source>
        <translation>解释分类器对一个窗口的判断。</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>seconds from its start</source>
        <translation>距其起点的秒数</translation>
    </message>
    <message>
        <source>Show or set the features and the instruction of one node of the tree.</source>
        <translation>显示或设置树中一个节点的特征和指令。</translation>
    </message>
    <message>
        <source>the group (default: the top)</source>
        <translation>分组（默认：顶层）</translation>
    </message>
    <message>
        <source>use these</source>
        <translation>使用这些特征</translation>
    </message>
    <message>
        <source>advice to a language model that judges</source>
        <translation>给作判定的语言模型的建议</translation>
    </message>
    <message>
        <source>let the language model choose</source>
        <translation>让语言模型选择</translation>
    </message>
    <message>
        <source>let the library search choose again</source>
        <translation>让特征库搜索重新选择</translation>
    </message>
    <message>
        <source>List what a classifier remembers of a person.</source>
        <translation>列出分类器对某受试者的记忆。</translation>
    </message>
    <message>
        <source>whose memory</source>
        <translation>哪位受试者的记忆</translation>
    </message>
    <message>
        <source>remove this episode</source>
        <translation>删除此记忆条目</translation>
    </message>
    <message>
        <source>Measure every feature of the library in one window.</source>
        <translation>在一个窗口中计算特征库的全部特征。</translation>
    </message>
    <message>
        <source>seconds from its start (default: 0)</source>
        <translation>距其起点的秒数（默认：0）</translation>
    </message>
    <message>
        <source>the length (default: 2.56)</source>
        <translation>长度（默认：2.56）</translation>
    </message>
    <message>
        <source>Fetch a pretrained encoder from Hugging Face.</source>
        <translation>从 Hugging Face 获取预训练编码器。</translation>
    </message>
    <message>
        <source>take all rules from a file, as the verb rules prints them</source>
        <translation>从文件读取全部规则，格式同 rules 子命令的输出</translation>
    </message>
    <message>
        <source>the day&apos;s window (default: 00:00-24:00)</source>
        <translation>一天的时间窗（默认：00:00-24:00）</translation>
    </message>
    <message>
        <source>of wear in a valid day (default: 16)</source>
        <translation>有效日所需的佩戴小时数（默认：16）</translation>
    </message>
    <message>
        <source>in a visit that is OK (default: 3)</source>
        <translation>合格随访所需的有效日数（默认：3）</translation>
    </message>
    <message>
        <source>--day takes two times, such as 05:00-23:00.</source>
        <translation>--day 需要两个时刻，如 05:00-23:00。</translation>
    </message>
    <message>
        <source>of the report; German and Chinese are machine-translated</source>
        <translation>报告的语言；德语和中文为机器翻译</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Model: %1, a %2
</source>
        <translation>模型：%1，%2
</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>Removed %1.
</source>
        <translation>已移除 %1。
</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several streams. Change their placements in the window.</source>
        <translation>“%1”有多个数据流。请在窗口中更改其佩戴位置。</translation>
    </message>
    <message>
        <source>Change &quot;%1&quot;</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>%1, person %2: %3
%4</source>
        <translation>%1，受试者 %2：%3
%4</translation>
    </message>
    <message>
        <source>That stream has no phase.</source>
        <translation>该数据流没有相位。</translation>
    </message>
    <message>
        <source>It has no sound backup.</source>
        <translation>没有完好的备份。</translation>
    </message>
    <message>
        <source>The study&apos;s database is sound, so it was left as it is.</source>
        <translation>研究的数据库完好，因此未作更改。</translation>
    </message>
    <message>
        <source>The study is whole.</source>
        <translation>研究完好。</translation>
    </message>
    <message>
        <source>List a study&apos;s recordings and models.</source>
        <translation>列出研究的记录和模型。</translation>
    </message>
    <message>
        <source>Show a recording with its labels, change its description, or remove it.</source>
        <translation>显示记录及其标签、更改其说明或将其移除。</translation>
    </message>
    <message>
        <source>its new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>who was recorded</source>
        <translation>被记录的人</translation>
    </message>
    <message>
        <source>the wearer&apos;s time zone</source>
        <translation>佩戴者的时区</translation>
    </message>
    <message>
        <source>where the sensor was worn</source>
        <translation>传感器的佩戴位置</translation>
    </message>
    <message>
        <source>delete it with its labels and results, for good</source>
        <translation>连同标签和结果永久删除</translation>
    </message>
    <message>
        <source>Print one stream&apos;s samples as a table.</source>
        <translation>以表格输出一个数据流的采样。</translation>
    </message>
    <message>
        <source>its position in the recording (default: 1)</source>
        <translation>它在记录中的序号（默认：1）</translation>
    </message>
    <message>
        <source>seconds from the start</source>
        <translation>距起点的秒数</translation>
    </message>
    <message>
        <source>up to here</source>
        <translation>到此为止</translation>
    </message>
    <message>
        <source>CSI as the capture&apos;s real and imaginary parts, not as amplitudes</source>
        <translation>以抓包的实部和虚部而非幅度输出 CSI</translation>
    </message>
    <message>
        <source>Verify a study&apos;s database and every block of its signals.</source>
        <translation>校验研究的数据库及其每个信号块。</translation>
    </message>
    <message>
        <source>Replace a damaged study.db with its last sound backup.</source>
        <translation>用最近的完好备份替换损坏的 study.db。</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>必须给出 --%1。</translation>
    </message>
    <message>
        <source>--%1 names nothing.</source>
        <translation>--%1 未指定任何内容。</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 需要 %2 到 %3 之间的数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 需要整数。</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 给出了两次。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>“%1”是多余的参数。</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>有一个参数为空。</translation>
    </message>
    <message>
        <source>Usage: kinescribe-cli %1 %2 [options]

%3

%4</source>
        <translation>用法：kinescribe-cli %1 %2 [选项]

%3

%4</translation>
    </message>
    <message>
        <source>From motion and Wi-Fi signals to a diary in plain words.</source>
        <translation>从运动和 Wi-Fi 信号到通俗易懂的日记。</translation>
    </message>
    <message>
        <source>Open the simulated sample study.</source>
        <translation>打开模拟的示例研究。</translation>
    </message>
    <message>
        <source>A study to open, or files to import into a new one.</source>
        <translation>要打开的研究，或要导入新研究的文件。</translation>
    </message>
    <message>
        <source>Agreement over the time that either tier labels</source>
        <translation>任一标注层所标注时间内的一致性</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Same time, %</source>
        <translation>一致时间，%</translation>
    </message>
    <message>
        <source>Kappa by time</source>
        <translation>按时间的 Kappa</translation>
    </message>
    <message>
        <source>Kappa by segment</source>
        <translation>按区段的 Kappa</translation>
    </message>
    <message>
        <source>Edge error, s</source>
        <translation>边界误差，秒</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>Both use only this one label, so chance explains all their agreement.</source>
        <translation>双方都只用了这一个标签，因此一致性完全可由偶然解释。</translation>
    </message>
    <message>
        <source>No two segments pair up, so there are no edges to compare.</source>
        <translation>没有可配对的区段，因此没有可比较的边界。</translation>
    </message>
    <message>
        <source>The study has more than 69 days of unlabelled signal, which is too much to search.</source>
        <translation>研究中未标注的信号超过 69 天，数据量过大，无法搜索。</translation>
    </message>
    <message>
        <source>The recording is no longer in the study.</source>
        <translation>该记录已不在研究中。</translation>
    </message>
    <message>
        <source>The selection has too few samples to search by.</source>
        <translation>所选时段的采样太少，无法据此搜索。</translation>
    </message>
    <message>
        <source>No movement here is clear in both. Select a stretch with a shake or a jump, and some rest around it.</source>
        <translation>此处没有在两者中都清晰的动作。请选择含摇晃或跳跃、前后有静止的时段。</translation>
    </message>
    <message>
        <source>Each activity&apos;s column is its percentage of the labelled time</source>
        <translation>各活动列为其占已标注时间的百分比</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>覆盖率，%</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Every change, the newest first</source>
        <translation>全部更改，最新的在前</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作者</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Choose the recordings to hand out.</source>
        <translation>请选择要分发的记录。</translation>
    </message>
    <message>
        <source>%1 already holds other files. A new study needs a new or empty folder.</source>
        <translation>%1 中已有其他文件。新研究需要新的或空的文件夹。</translation>
    </message>
    <message>
        <source>Name the annotator.</source>
        <translation>请填写标注者。</translation>
    </message>
    <message>
        <source>%1 has none of this study&apos;s recordings.</source>
        <translation>%1 不含本研究的任何记录。</translation>
    </message>
    <message>
        <source>Marks of %1 merged: %2, from %3 of the %4 recordings there.</source>
        <translation>已合并 %1 的标记：%2 个，来自其 %4 条记录中的 %3 条。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>all recordings</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>Sentences with &quot;%1&quot;: %2.</source>
        <translation>含“%1”的句子：%2。</translation>
    </message>
    <message>
        <source>%1: %2 (%3 not measured)</source>
        <translation>%1：%2（%3未测量）</translation>
    </message>
    <message>
        <source>%1: %2%3</source>
        <translation>%1：%2%3</translation>
    </message>
    <message>
        <source>%1: not known. No model or label tells of it in that time.</source>
        <translation>%1：未知。该时间内没有相关的模型结果或标签。</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not found in the time that was measured.</source>
        <translation>%1：在已测量的时间内未发现。</translation>
    </message>
    <message>
        <source>%1: %2 times. First on %3; last on %4.</source>
        <translation>%1：%2 次。第一次在 %3；最后一次在 %4。</translation>
    </message>
    <message>
        <source>Before %1: %2.</source>
        <translation>%1之前：%2。</translation>
    </message>
    <message>
        <source>After %1: %2.</source>
        <translation>%1之后：%2。</translation>
    </message>
    <message>
        <source>Not taken into account: &quot;%1&quot;.</source>
        <translation>未考虑：“%1”。</translation>
    </message>
    <message>
        <source>This rests on a model&apos;s findings that nobody has reviewed.</source>
        <translation>此结果依据未经人工审核的模型判断。</translation>
    </message>
    <message>
        <source>calibrated to gravity, from an error of %1 mg to %2 mg</source>
        <translation>已按重力校准，误差从 %1 mg 降至 %2 mg</translation>
    </message>
    <message>
        <source>not calibrated, with an error of %1 mg at rest</source>
        <translation>未校准，静止时误差为 %1 mg</translation>
    </message>
    <message>
        <source>not calibrated, since it was never at rest</source>
        <translation>未校准，因为从未静止</translation>
    </message>
    <message>
        <source>Still for %1, %2</source>
        <translation>静止 %1，%2</translation>
    </message>
    <message>
        <source>Walking for %1, %2</source>
        <translation>步行 %1，%2</translation>
    </message>
    <message>
        <source>Not checked: the study has no activity named &quot;%1&quot;.</source>
        <translation>未检查：研究中没有名为“%1”的活动。</translation>
    </message>
    <message>
        <source>Only %1 of %2</source>
        <translation>%2 仅 %1</translation>
    </message>
    <message>
        <source>%1: %2, against a baseline of %3</source>
        <translation>%1：%2，基线为 %3</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1/min</source>
        <translation>%1/分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 mg</source>
        <translation>%1 mg</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>已佩戴</translation>
    </message>
    <message>
        <source>Not worn</source>
        <translation>未佩戴</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>超量程</translation>
    </message>
    <message>
        <source>Model unsure</source>
        <translation>模型不确定</translation>
    </message>
    <message>
        <source>Not classified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>Reviewed by a person</source>
        <translation>经人工审核</translation>
    </message>
    <message>
        <source>Mean acceleration (ENMO)</source>
        <translation>平均加速度（ENMO）</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>不活动</translation>
    </message>
    <message>
        <source>Light intensity</source>
        <translation>低强度</translation>
    </message>
    <message>
        <source>Moderate intensity</source>
        <translation>中等强度</translation>
    </message>
    <message>
        <source>Vigorous intensity</source>
        <translation>高强度</translation>
    </message>
    <message>
        <source>Time in bed</source>
        <translation>卧床时间</translation>
    </message>
    <message>
        <source>Sedentary time</source>
        <translation>久坐时间</translation>
    </message>
    <message>
        <source>Sedentary bouts of 30 min or more</source>
        <translation>30 分钟及以上的久坐段</translation>
    </message>
    <message>
        <source>Sedentary breaks</source>
        <translation>久坐中断次数</translation>
    </message>
    <message>
        <source>Sit-to-stands</source>
        <translation>坐站转换次数</translation>
    </message>
    <message>
        <source>Time to stand up</source>
        <translation>起立用时</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>步行时间</translation>
    </message>
    <message>
        <source>Walking bouts</source>
        <translation>步行段数</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>步频</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A question can have at most %1 characters.</source>
        <translation>问题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write a date as 3 March or 2026-03-03.</source>
        <translation>“%1”有两种读法。请将日期写作 3 March 或 2026-03-03。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time of day.</source>
        <translation>“%1”不是有效的时刻。</translation>
    </message>
    <message>
        <source>These recordings have no wall-clock time, so a question cannot name a day or an hour.</source>
        <translation>这些记录没有实际时间，因此问题中不能指定日期或时刻。</translation>
    </message>
    <message>
        <source>The visit has no such time. It runs from %1 to %2.</source>
        <translation>本次随访不含该时间。其范围是 %1 至 %2。</translation>
    </message>
    <message>
        <source>A time of day lies between 0 and 1439 minutes.</source>
        <translation>时刻应在 0 到 1439 分钟之间。</translation>
    </message>
    <message>
        <source>%1: light from %2 mg, moderate or more from %3 mg</source>
        <translation>%1：低强度从 %2 mg 起，中等及以上从 %3 mg 起</translation>
    </message>
    <message>
        <source>%1: light from %2 mg, moderate from %3 mg, vigorous from %4 mg</source>
        <translation>%1：低强度从 %2 mg 起，中等从 %3 mg 起，高强度从 %4 mg 起</translation>
    </message>
    <message>
        <source>General (GGIR)</source>
        <translation>通用（GGIR）</translation>
    </message>
    <message>
        <source>Adults, wrist</source>
        <translation>成人，腕部</translation>
    </message>
    <message>
        <source>Adults, hip</source>
        <translation>成人，髋部</translation>
    </message>
    <message>
        <source>Over 70, wrist</source>
        <translation>70 岁以上，腕部</translation>
    </message>
    <message>
        <source>Over 70, hip</source>
        <translation>70 岁以上，髋部</translation>
    </message>
    <message>
        <source>Still for %1 min or more at a stretch, %2</source>
        <translation>连续静止 %1 分钟或以上，%2</translation>
    </message>
    <message>
        <source>Walking for %1 min or more, %2</source>
        <translation>步行 %1 分钟或以上，%2</translation>
    </message>
    <message>
        <source>Less than %1 min of %2 in a valid day</source>
        <translation>有效日内 %2 少于 %1 分钟</translation>
    </message>
    <message>
        <source>%1: %2% or more from the person&apos;s baseline</source>
        <translation>%1：偏离本人基线 %2% 或以上</translation>
    </message>
    <message>
        <source>%1 holds a name or a value that rules do not have.</source>
        <translation>%1 含有规则中不存在的名称或值。</translation>
    </message>
    <message>
        <source>There is no intensity preset &quot;%1&quot;.</source>
        <translation>没有强度预设“%1”。</translation>
    </message>
    <message>
        <source>A valid day needs more than no wear, and no more than the day&apos;s %1 hours.</source>
        <translation>有效日的佩戴时间须大于零，且不超过一天的 %1 小时。</translation>
    </message>
    <message>
        <source>The rules need at least one valid day, a posture of 1 to 120 s, and at most %1 flags.</source>
        <translation>规则需要至少一个有效日、1 到 120 秒的姿势时长，且提示至多 %1 条。</translation>
    </message>
    <message>
        <source>A flag&apos;s amount lies above 0, and is at most 10,000.</source>
        <translation>提示的数值须大于 0，且不超过 10,000。</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;.</source>
        <translation>没有指标“%1”。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>待核查</translation>
    </message>
    <message>
        <source>Not OK</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Give the reason for the status.</source>
        <translation>请填写该状态的理由。</translation>
    </message>
    <message>
        <source>Notes can have at most 10,000 characters, a reason 500, and a name 200.</source>
        <translation>备注最多 10,000 个字符，理由 500 个，姓名 200 个。</translation>
    </message>
    <message>
        <source>too short for daily figures</source>
        <translation>太短，无法给出每日数据</translation>
    </message>
    <message>
        <source>no wall-clock time, so no daily figures</source>
        <translation>没有实际时间，因此没有每日数据</translation>
    </message>
    <message>
        <source>no valid day</source>
        <translation>没有有效日</translation>
    </message>
    <message>
        <source>fewer than %1 valid days</source>
        <translation>有效日少于 %1 天</translation>
    </message>
    <message>
        <source>over 1% of the signal is clipped</source>
        <translation>超过 1% 的信号超量程</translation>
    </message>
    <message>
        <source>the model is unsure of over 20% of the time</source>
        <translation>模型对超过 20% 的时间不确定</translation>
    </message>
    <message>
        <source>the sensor is over 20 mg off, and could not be calibrated</source>
        <translation>传感器偏差超过 20 mg，且无法校准</translation>
    </message>
    <message>
        <source>enough valid days</source>
        <translation>有效日足够</translation>
    </message>
    <message>
        <source>Signing off needs the reviewer&apos;s name.</source>
        <translation>签核需要审核者的姓名。</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>not classified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>not worn</source>
        <translation>未佩戴</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>超量程</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>The study has no recording of the person &quot;%1&quot;.</source>
        <translation>研究中没有受试者“%1”的记录。</translation>
    </message>
    <message>
        <source>Segments as a table</source>
        <translation>区段表格</translation>
    </message>
    <message>
        <source>ELAN, with all tiers</source>
        <translation>ELAN，含全部标注层</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity 标签</translation>
    </message>
    <message>
        <source>BIDS events</source>
        <translation>BIDS 事件</translation>
    </message>
    <message>
        <source>Motion-BIDS, with the signals</source>
        <translation>Motion-BIDS，含信号</translation>
    </message>
    <message>
        <source>Samples, each with its label</source>
        <translation>带标签的逐点采样</translation>
    </message>
    <message>
        <source>Labelled windows for training</source>
        <translation>用于训练的带标签窗口</translation>
    </message>
    <message>
        <source>The diary as COCO captions</source>
        <translation>日记（COCO 描述）</translation>
    </message>
    <message>
        <source>The diary as WebVTT subtitles</source>
        <translation>日记（WebVTT 字幕）</translation>
    </message>
    <message>
        <source>The study has no recordings.</source>
        <translation>研究中没有记录。</translation>
    </message>
    <message>
        <source>None of the recordings has that tier.</source>
        <translation>这些记录都没有该标注层。</translation>
    </message>
    <message>
        <source>Motion-BIDS holds IMU signals, and these recordings have none.</source>
        <translation>Motion-BIDS 用于 IMU 信号，而这些记录没有。</translation>
    </message>
    <message>
        <source>%1 already holds other files. Name a new or empty folder.</source>
        <translation>%1 中已有其他文件。请指定新的或空的文件夹。</translation>
    </message>
    <message>
        <source>That format needs a tier whose marks do not overlap.</source>
        <translation>该格式需要标记互不重叠的标注层。</translation>
    </message>
    <message>
        <source>That would be more than %1 numbers. Export fewer recordings, or take a longer step.</source>
        <translation>数字将超过 %1 个。请减少导出的记录，或加大步长。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no stream like that of the first recording (%2). Export it by itself.</source>
        <translation>“%1”没有与第一条记录相同的数据流（%2）。请单独导出。</translation>
    </message>
    <message>
        <source>No label is as long as a window.</source>
        <translation>没有长度达到一个窗口的标签。</translation>
    </message>
    <message>
        <source>%1 holds the path &quot;%2&quot;, which leads out of the archive.</source>
        <translation>%1 含有指向压缩包之外的路径“%2”。</translation>
    </message>
    <message>
        <source>%1 expands beyond the limit for its size. Unpack it yourself if you trust it.</source>
        <translation>%1 解压后超出了与其大小相应的限度。如果信任它，请自行解压。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>无法解压 %1：%2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>没有文件或文件夹 %1。</translation>
    </message>
    <message>
        <source>An import can hold at most %1 files, and %2 is one more.</source>
        <translation>一次导入最多 %1 个文件，%2 已超出。</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>%1 holds no array of numbers.</source>
        <translation>%1 不含数值数组。</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>It is damaged, or compressed in a way that HDF5 does not have built in.</source>
        <translation>文件已损坏，或使用了 HDF5 未内置的压缩方式。</translation>
    </message>
    <message>
        <source>It holds Python objects or nested fields. Save it as a plain array of numbers.</source>
        <translation>文件含有 Python 对象或嵌套字段。请另存为普通数值数组。</translation>
    </message>
    <message>
        <source>Its clock does not run, so %1 packets a second are assumed (--rate).</source>
        <translation>其时钟未走动，因此假定每秒 %1 个数据包（--rate）。</translation>
    </message>
    <message>
        <source>Packets with a repeated or earlier time, placed just after the one before: %1.</source>
        <translation>时间重复或提前、已紧接前一个放置的数据包：%1。</translation>
    </message>
    <message>
        <source>Restarts of the clock, each shown as a gap of one second: %1.</source>
        <translation>时钟重启（各显示为一秒的缺口）：%1。</translation>
    </message>
    <message>
        <source>%1 holds no whole packet of CSI.</source>
        <translation>%1 不含完整的 CSI 数据包。</translation>
    </message>
    <message>
        <source>Packets beyond the eight busiest senders and bandwidths, left out: %1.</source>
        <translation>不属于最活跃的八组发送端和带宽而被略去的数据包：%1。</translation>
    </message>
    <message>
        <source>Damaged lines, left out: %1, the first being line %2.</source>
        <translation>已略去的损坏行：%1，首个在第 %2 行。</translation>
    </message>
    <message>
        <source>Records that are damaged or cut off, left out: %1, the first at byte %2.</source>
        <translation>已略去的损坏或不完整条目：%1，首个在第 %2 字节。</translation>
    </message>
    <message>
        <source>The chip is unknown. Name it (--chip): 4339, 43455c0, 4358 or 4366c0.</source>
        <translation>芯片未知。请指定（--chip）：4339、43455c0、4358 或 4366c0。</translation>
    </message>
    <message>
        <source>CSI-HAR has no clock: 100 packets a second are assumed.</source>
        <translation>CSI-HAR 没有时钟：假定每秒 100 个数据包。</translation>
    </message>
    <message>
        <source>A DSADS file has 125 rows, and this one has more.</source>
        <translation>DSADS 文件应有 125 行，而此文件更多。</translation>
    </message>
    <message>
        <source>HAPT has no activity %1.</source>
        <translation>HAPT 没有活动 %1。</translation>
    </message>
    <message>
        <source>Samples %1 to %2 are not within the %3 of experiment %4.</source>
        <translation>采样 %1 至 %2 不在实验 %4 的 %3 个采样之内。</translation>
    </message>
    <message>
        <source>%1 is missing. A HAPT recording needs both sensors&apos; files.</source>
        <translation>缺少 %1。HAPT 记录需要两个传感器的文件。</translation>
    </message>
    <message>
        <source>%1, line %2: The file ends after %2 samples, but the other sensor&apos;s has %3.</source>
        <translation>%1，第 %2 行：文件在 %2 个采样后结束，而另一传感器的文件有 %3 个。</translation>
    </message>
    <message>
        <source>%1 is missing, so the recordings have no labels.</source>
        <translation>缺少 %1，因此记录没有标签。</translation>
    </message>
    <message>
        <source>The folder Optional was skipped. To have it, import it by itself.</source>
        <translation>已跳过文件夹 Optional。如有需要，请单独导入。</translation>
    </message>
    <message>
        <source>%1 has no activity &quot;%2&quot;.</source>
        <translation>%1 没有活动“%2”。</translation>
    </message>
    <message>
        <source>MHEALTH&apos;s gyroscope columns stay within about 1 even in running, so they cannot be the deg/s that its README states. They are kept as they are.</source>
        <translation>MHEALTH 的陀螺仪列即使在跑步时也只有约 1，不可能是其 README 所述的 deg/s。数值保持原样。</translation>
    </message>
    <message>
        <source>Opportunity names no unit of rotation. It is taken as rad/s.</source>
        <translation>Opportunity 未注明角速度单位。按 rad/s 处理。</translation>
    </message>
    <message>
        <source>%1: The files beside it have other numbers of rows, or an activity beyond 1 to 6.</source>
        <translation>%1：同目录文件的行数不同，或含有 1 到 6 之外的活动。</translation>
    </message>
    <message>
        <source>%1 holds no matrix &quot;sensor_readings&quot; of six columns.</source>
        <translation>%1 不含六列的矩阵“sensor_readings”。</translation>
    </message>
    <message>
        <source>time.txt has no frame %1.</source>
        <translation>time.txt 没有第 %1 帧。</translation>
    </message>
    <message>
        <source>%1, line 1: Expected the header video,type,type_idx,start,end.</source>
        <translation>%1，第 1 行：表头应为 video,type,type_idx,start,end。</translation>
    </message>
    <message>
        <source>%1 holds labels of WiFiTAD, but its folders validation_npy and test_npy are missing.</source>
        <translation>%1 含有 WiFiTAD 的标签，但缺少文件夹 validation_npy 和 test_npy。</translation>
    </message>
    <message>
        <source>WiFiTAD does not say who was recorded. Each recording counts as a person, but the same volunteers are on both sides of its split.</source>
        <translation>WiFiTAD 未说明被记录者。每条记录算作一位受试者，但其划分两侧是同一批志愿者。</translation>
    </message>
    <message>
        <source>The folder annotations is missing, so the recordings have no labels.</source>
        <translation>缺少文件夹 annotations，因此记录没有标签。</translation>
    </message>
    <message>
        <source>%1 holds no array of packets.</source>
        <translation>%1 不含数据包数组。</translation>
    </message>
    <message>
        <source>WISDM has no activity &quot;%1&quot;.</source>
        <translation>WISDM 没有活动“%1”。</translation>
    </message>
    <message>
        <source>Gyroscope files without their accelerometer file were skipped.</source>
        <translation>已跳过缺少对应加速度计文件的陀螺仪文件。</translation>
    </message>
    <message>
        <source>Some recordings have no gyroscope data, and hold the accelerometer alone.</source>
        <translation>部分记录没有陀螺仪数据，只含加速度计数据。</translation>
    </message>
    <message>
        <source>The phone&apos;s files were skipped. To have them, import the folder raw/phone by itself.</source>
        <translation>已跳过手机的文件。如有需要，请单独导入文件夹 raw/phone。</translation>
    </message>
    <message>
        <source>It has no data set &quot;%1&quot; of the published shape.</source>
        <translation>文件中没有符合已发布形状的数据集“%1”。</translation>
    </message>
    <message>
        <source>Its label %1 has no known action, or no time.</source>
        <translation>其标签 %1 没有已知动作或没有时间。</translation>
    </message>
    <message>
        <source>XRF V2 names no units. Acceleration is judged by gravity, and the five IMUs&apos; rotation is taken as deg/s.</source>
        <translation>XRF V2 未注明单位。加速度按重力判断，五个 IMU 的角速度按 deg/s 处理。</translation>
    </message>
    <message>
        <source>Without the benchmark&apos;s test.csv in the same import, the published split is unknown.</source>
        <translation>同次导入中没有该基准的 test.csv，因此无法得知已发布的划分。</translation>
    </message>
    <message>
        <source>Found no recording in %1. The manual&apos;s page Files lists what Kinescribe reads.</source>
        <translation>在 %1 中未找到记录。手册的 Files 页列出了 Kinescribe 可读取的格式。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>%1 keeps its own people, placement and rate.</source>
        <translation>%1 保留其自带的受试者、佩戴位置和采样率。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln file(s) without a known kind of recording, such as %1.</source>
        <translation>
            <numerusform>已跳过 %Ln 个不含已知记录类型的文件，如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The download holds no files of %1.</source>
        <translation>下载内容中没有 %1 的文件。</translation>
    </message>
    <message>
        <source>%1 was recorded and labelled by %2.</source>
        <translation>%1 由 %2 记录并标注。</translation>
    </message>
    <message>
        <source>A file can hold at most %1 labels.</source>
        <translation>一个文件最多含 %1 个标签。</translation>
    </message>
    <message>
        <source>The annotation &quot;%1&quot; has no time.</source>
        <translation>标注“%1”没有时间。</translation>
    </message>
    <message>
        <source>ELAN&apos;s times end after 49 days.</source>
        <translation>ELAN 的时间最长为 49 天。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 is no time.</source>
        <translation>%1 不是时间。</translation>
    </message>
    <message>
        <source>Expected a start, an end and a label, with tabs between.</source>
        <translation>应为以制表符分隔的起点、终点和标签。</translation>
    </message>
    <message>
        <source>It has no column trial_type.</source>
        <translation>缺少 trial_type 列。</translation>
    </message>
    <message>
        <source>It holds labels of %1 recordings, and none is named &quot;%2&quot;.</source>
        <translation>文件含有 %1 条记录的标签，但没有名为“%2”的。</translation>
    </message>
    <message>
        <source>%1, points</source>
        <translation>%1，时间点</translation>
    </message>
    <message>
        <source>(overlapping)</source>
        <translation>（可重叠）</translation>
    </message>
    <message>
        <source>It is larger than 256 MiB.</source>
        <translation>文件大于 256 MiB。</translation>
    </message>
    <message>
        <source>%1, line 1: No header names the columns start, end and activity.</source>
        <translation>%1，第 1 行：表头中没有 start、end 和 activity 列。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. From a spreadsheet, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>这不是 UTF-8 文本。请在电子表格中另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The activity is missing.</source>
        <translation>缺少活动。</translation>
    </message>
    <message>
        <source>The label overlaps &quot;%1&quot; from %2 s to %3 s.</source>
        <translation>该标签与 %2 秒至 %3 秒的“%1”重叠。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no wall-clock time, so its labels must count seconds from its start.</source>
        <translation>“%1”没有实际时间，因此其标签须使用距起点的秒数。</translation>
    </message>
    <message>
        <source>The label does not end after its start.</source>
        <translation>标签的终点不在起点之后。</translation>
    </message>
    <message>
        <source>The label runs from %1 s to %2 s, but &quot;%3&quot; lasts %4 s.</source>
        <translation>标签从 %1 秒到 %2 秒，但“%3”只有 %4 秒。</translation>
    </message>
    <message>
        <source>The line is longer than 1 MiB.</source>
        <translation>该行超过 1 MiB。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it. Save the file without thousands separators.</source>
        <translation>“%1”的小数点符号与之前的数字不同。请保存为不带千位分隔符的文件。</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; may be a decimal mark or a thousands separator. Save the file with decimal points and without thousands separators.</source>
        <translation>“%1”中的逗号可能是小数点或千位分隔符。请保存为使用小数点且不带千位分隔符的文件。</translation>
    </message>
    <message>
        <source>A study can have at most %1 activities.</source>
        <translation>一项研究最多有 %1 个活动。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>这不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>Line %1 is indented like none of the lines above it.</source>
        <translation>第 %1 行的缩进与上方各行都不一致。</translation>
    </message>
    <message>
        <source>The name of an ontology&apos;s file ends in .ttl, .json or .txt.</source>
        <translation>本体文件名应以 .ttl、.json 或 .txt 结尾。</translation>
    </message>
    <message>
        <source>It names no activity.</source>
        <translation>其中没有任何活动。</translation>
    </message>
    <message>
        <source>An activity needs a name.</source>
        <translation>活动需要名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in or below a loop.</source>
        <translation>“%1”位于循环之中或之下。</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MiB.</source>
        <translation>%1 大于 16 MiB。</translation>
    </message>
    <message>
        <source>%1: Expected {&quot;activities&quot;: [{&quot;name&quot;: …, &quot;children&quot;: […]}]}, but: %2</source>
        <translation>%1：应为 {&quot;activities&quot;: [{&quot;name&quot;: …, &quot;children&quot;: […]}]}，但是：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Expected a row of %1 values.</source>
        <translation>应为含 %1 个值的一行。</translation>
    </message>
    <message>
        <source>The row has %1 values, but the table has %2 columns.</source>
        <translation>该行有 %1 个值，但表格有 %2 列。</translation>
    </message>
    <message>
        <source>The quotation mark opened in line %1 is not closed.</source>
        <translation>第 %1 行开始的引号没有闭合。</translation>
    </message>
    <message>
        <source>The row ends before column %1.</source>
        <translation>该行在列 %1 之前就结束了。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a number.</source>
        <translation>列 %2 中的“%1”不是数字。</translation>
    </message>
    <message>
        <source>Column %1 has no value.</source>
        <translation>列 %1 没有值。</translation>
    </message>
    <message>
        <source>Skipped, as another sensor or a poorer table of the same one.</source>
        <translation>已跳过：属于其他传感器，或是同一传感器较差的表格。</translation>
    </message>
    <message>
        <source>%1 holds no table of an accelerometer or a gyroscope.</source>
        <translation>%1 不含加速度计或陀螺仪的表格。</translation>
    </message>
    <message>
        <source>All rows have the same time. Save the times with more digits, or ignore that column and give the rate.</source>
        <translation>所有行的时间都相同。请保留更多位数，或忽略该列并给出采样率。</translation>
    </message>
    <message>
        <source>Rows out of order, now sorted: %1.</source>
        <translation>顺序有误、现已排序的行：%1。</translation>
    </message>
    <message>
        <source>Repeated rows, left out: %1.</source>
        <translation>已略去的重复行：%1。</translation>
    </message>
    <message>
        <source>Rows with the time of another, placed just after it: %1.</source>
        <translation>时间与其他行相同、已紧随其后放置的行：%1。</translation>
    </message>
    <message>
        <source>The times come in bursts, so the rows were spread evenly, at about %1 Hz.</source>
        <translation>时间成批出现，因此各行已按约 %1 Hz 均匀分布。</translation>
    </message>
    <message>
        <source>%1 has no table of an accelerometer or a gyroscope beside it.</source>
        <translation>%1 旁没有加速度计或陀螺仪的表格。</translation>
    </message>
    <message>
        <source>%1 needs its Metadata.csv, since its unit and sign depend on the phone.</source>
        <translation>%1 需要其 Metadata.csv，因为单位和符号取决于手机。</translation>
    </message>
    <message>
        <source>Without Metadata.csv the phone is unknown. An iPhone&apos;s acceleration may have the opposite sign.</source>
        <translation>没有 Metadata.csv，无法得知手机型号。iPhone 的加速度符号可能相反。</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>已读取 %1。</translation>
    </message>
    <message>
        <source>%1 is no text, and in no format that Kinescribe knows.</source>
        <translation>%1 不是文本，也不是 Kinescribe 已知的格式。</translation>
    </message>
    <message>
        <source>No row is complete: the last has no value in the column &quot;%1&quot;.</source>
        <translation>没有完整的行：最后一行在列“%1”中没有值。</translation>
    </message>
    <message>
        <source>Columns not read: %1.</source>
        <translation>未读取的列：%1。</translation>
    </message>
    <message>
        <source>Its acceleration is without gravity, so it shows no posture, and models that need that will skip it.</source>
        <translation>其加速度不含重力，因此无法反映姿势；需要姿势的模型会跳过它。</translation>
    </message>
    <message>
        <source>Rows with a missing value, left out: %1, the first in line %2.</source>
        <translation>因缺值而略去的行：%1，首个在第 %2 行。</translation>
    </message>
    <message>
        <source>The columns were taken as %1.</source>
        <translation>各列被视为 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no role. Use time, label, csi, ignore, or a channel such as acc_x.</source>
        <translation>“%1”不是有效的用途。请使用 time、label、csi、ignore 或 acc_x 等通道。</translation>
    </message>
    <message>
        <source>The profile names the column &quot;%1&quot;, which the table lacks.</source>
        <translation>配置中的列“%1”在表格中不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; name the same column. Remove one.</source>
        <translation>“%1”和“%2”指的是同一列。请去掉其一。</translation>
    </message>
    <message>
        <source>No header names signal columns, as &quot;time (s),acc_x (g),acc_y (g),acc_z (g)&quot; would. Say what they are (--columns). A table of labels is imported for a recording (--labels-for).</source>
        <translation>表头未像“time (s),acc_x (g),acc_y (g),acc_z (g)”那样指明信号列。请说明各列（--columns）。标签表格须针对某条记录导入（--labels-for）。</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>缺少列 %1。</translation>
    </message>
    <message>
        <source>By the size of gravity, the acceleration is in %1.</source>
        <translation>根据重力大小判断，加速度单位为 %1。</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no known unit. Is it in g, mg or m/s^2 (--acc-unit)?</source>
        <translation>列标题“%1”没有已知单位。是 g、mg 还是 m/s^2（--acc-unit）？</translation>
    </message>
    <message>
        <source>By its size, the rotation is in deg/s.</source>
        <translation>根据数值大小判断，角速度单位为 deg/s。</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no known unit. Is it in rad/s or deg/s (--gyro-unit)?</source>
        <translation>列标题“%1”没有已知单位。是 rad/s 还是 deg/s（--gyro-unit）？</translation>
    </message>
    <message>
        <source>There is no column &quot;time&quot;. Add one, or give the sampling rate (--rate).</source>
        <translation>没有“time”列。请添加该列，或给出采样率（--rate）。</translation>
    </message>
    <message>
        <source>By its size and steps, the time is in %1.</source>
        <translation>根据数值和步长判断，时间单位为 %1。</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no unit of time. Is it in s, ms, us or ns (--time-unit)?</source>
        <translation>列标题“%1”没有时间单位。是 s、ms、us 还是 ns（--time-unit）？</translation>
    </message>
    <message>
        <source>%1, line 1: No header names signal columns, and there are no rows of numbers. A table of labels is imported for a recording (--labels-for).</source>
        <translation>%1，第 1 行：表头未指明信号列，也没有数字行。标签表格须针对某条记录导入（--labels-for）。</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation>%1 超过 %2 列。</translation>
    </message>
    <message>
        <source>%1 is no import profile: %2</source>
        <translation>%1 不是导入配置：%2</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MiB.</source>
        <translation>%1 大于 4 MiB。</translation>
    </message>
    <message>
        <source>%1: A sentence has no part &quot;%2&quot;.</source>
        <translation>%1：句子没有“%2”这一部分。</translation>
    </message>
    <message>
        <source>%1: Expected {&quot;sentence&quot;: {…}, &quot;phrases&quot;: {…}}, but: %2</source>
        <translation>%1：应为 {&quot;sentence&quot;: {…}, &quot;phrases&quot;: {…}}，但是：%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or a timestamp such as 2026-03-02T14:03:27.250+01:00.</source>
        <translation>“%1”不是时间。请写秒数，或 2026-03-02T14:03:27.250+01:00 这样的时间戳。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time zone. Give the zone of the device&apos;s clock (--zone).</source>
        <translation>“%1”没有时区。请给出设备时钟的时区（--zone）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be %2 or %3. Write dates as year-month-day.</source>
        <translation>“%1”可能是 %2 或 %3。请按年-月-日书写日期。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls into a change of the clocks in %2. Give the device&apos;s fixed offset as its zone, such as +01:00.</source>
        <translation>“%1”恰逢 %2 调整时钟。请以设备的固定时差作为时区，如 +01:00。</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no unit of time. Add (s), (ms), (us) or (ns) to it.</source>
        <translation>列标题“%1”没有时间单位。请加上 (s)、(ms)、(us) 或 (ns)。</translation>
    </message>
    <message>
        <source>The time %1 is too large for its unit.</source>
        <translation>时间 %1 对其单位而言过大。</translation>
    </message>
    <message>
        <source>Line %1 is not valid Turtle: %2</source>
        <translation>第 %1 行不是有效的 Turtle：%2</translation>
    </message>
    <message>
        <source>Its brackets nest more than %1 deep.</source>
        <translation>括号嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The prefix of %1 is not declared.</source>
        <translation>%1 的前缀未声明。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one parent, and the activities must form a tree.</source>
        <translation>“%1”有多个父节点，而活动必须构成一棵树。</translation>
    </message>
    <message>
        <source>The start &quot;%1 %2&quot; does not fit the date format in the first line.</source>
        <translation>起始时间“%1 %2”不符合第一行的日期格式。</translation>
    </message>
    <message>
        <source>It holds ActiGraph counts, which sum the movement of each epoch. Acceleration cannot be recovered from them. Import the .gt3x file or a raw CSV export.</source>
        <translation>文件含有 ActiGraph 计数，即每个时段运动量的总和，无法据此还原加速度。请导入 .gt3x 文件或原始 CSV。</translation>
    </message>
    <message>
        <source>For %1 the rows only repeat one sample, as ActiLife writes while the device sleeps. That time is marked as sleep.</source>
        <translation>有 %1 的数据只是重复同一采样，这是 ActiLife 在设备休眠时的写法。该时间已标为休眠。</translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation>%1 不含采样。</translation>
    </message>
    <message>
        <source>Sectors that are damaged, cut off or out of order, left out: %1, the first at byte %2.</source>
        <translation>已略去的损坏、不完整或乱序扇区：%1，首个在第 %2 字节。</translation>
    </message>
    <message>
        <source>The file names no time zone, so times are shown as the device&apos;s clock had them. You can give the zone in the recording&apos;s properties.</source>
        <translation>文件未注明时区，因此按设备时钟显示时间。可在记录属性中填写时区。</translation>
    </message>
    <message>
        <source>It has no page of samples, or no rate or calibration.</source>
        <translation>文件没有采样页，或缺少采样率或校准值。</translation>
    </message>
    <message>
        <source>Pages that are damaged or out of order, left out: %1, the first in line %2.</source>
        <translation>已略去的损坏或乱序页：%1，首个在第 %2 行。</translation>
    </message>
    <message>
        <source>info.txt names no sample rate.</source>
        <translation>info.txt 未注明采样率。</translation>
    </message>
    <message>
        <source>Its samples are not calibrated. Export them as raw CSV with the maker&apos;s software.</source>
        <translation>其采样未经校准。请用厂商软件导出为原始 CSV。</translation>
    </message>
    <message>
        <source>info.txt names no start.</source>
        <translation>info.txt 未注明起始时间。</translation>
    </message>
    <message>
        <source>Records that are damaged or out of order, left out: %1, the first at byte %2.</source>
        <translation>已略去的损坏或乱序条目：%1，首个在第 %2 字节。</translation>
    </message>
    <message>
        <source>Times that the device slept to save power, marked and not filled in: %1.</source>
        <translation>设备为省电而休眠的次数（已标出，未填补）：%1。</translation>
    </message>
    <message>
        <source>%1 is far larger than it should be.</source>
        <translation>%1 远大于应有的大小。</translation>
    </message>
    <message>
        <source>Downloading from %1</source>
        <translation>正在从 %1 下载</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>无法下载 %1：%2</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>captioner</source>
        <translation>描述器</translation>
    </message>
    <message>
        <source>Train the %1 &quot;%2&quot;</source>
        <translation>训练%1“%2”</translation>
    </message>
    <message>
        <source>Import the model %1</source>
        <translation>导入模型 %1</translation>
    </message>
    <message>
        <source>Export the model %1</source>
        <translation>导出模型 %1</translation>
    </message>
    <message>
        <source>Erase a person</source>
        <translation>清除受试者</translation>
    </message>
    <message>
        <source>Evaluate a %1</source>
        <translation>评估%1</translation>
    </message>
    <message>
        <source>Classify %1</source>
        <translation>分类 %1</translation>
    </message>
    <message>
        <source>Caption %1</source>
        <translation>描述 %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation>内存不足，无法完成此任务。</translation>
    </message>
    <message>
        <source>Needs &quot;%1&quot; first.</source>
        <translation>需要先完成“%1”。</translation>
    </message>
    <message>
        <source>Downloaded %1. Its licence is on its page at the hub.</source>
        <translation>已下载 %1。其许可见模型库中的页面。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>it crashed or was killed</source>
        <translation>已崩溃或被终止</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出状态 %1</translation>
    </message>
    <message>
        <source>The worker stopped before the job was done (%1). The study is unharmed; try again. %2</source>
        <translation>工作进程在任务完成前停止（%1）。研究未受影响，请重试。%2</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to %2.</source>
        <translation>已将“%1”添加到 %2。</translation>
    </message>
    <message>
        <source>Renamed &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>已将“%1”重命名为“%2”。</translation>
    </message>
    <message>
        <source>Moved &quot;%1&quot; from %2 to %3.</source>
        <translation>已将“%1”从 %2 移到 %3。</translation>
    </message>
    <message>
        <source>Reworded &quot;%1&quot; as &quot;%2&quot;.</source>
        <translation>已将“%1”改写为“%2”。</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;.</source>
        <translation>已移除“%1”。</translation>
    </message>
    <message>
        <source>Changed the order.</source>
        <translation>已更改顺序。</translation>
    </message>
    <message>
        <source>%1 is no slot. Use {activity}, {duration}, {time} or {daytime}.</source>
        <translation>%1 不是占位符。请使用 {activity}、{duration}、{time} 或 {daytime}。</translation>
    </message>
    <message>
        <source>This %1 has no partner.</source>
        <translation>这个 %1 没有配对。</translation>
    </message>
    <message>
        <source>Without {phrase} the action itself is not told.</source>
        <translation>没有 {phrase} 就不会说出动作本身。</translation>
    </message>
    <message>
        <source>lying</source>
        <translation>躺卧</translation>
    </message>
    <message>
        <source>sitting</source>
        <translation>坐</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>changing posture</source>
        <translation>姿势转换</translation>
    </message>
    <message>
        <source>%1: %2.
Recorded and labelled by %3.
Licence: %4 The publisher&apos;s page has the binding terms.
From %5</source>
        <translation>%1：%2。
由 %3 记录并标注。
许可：%4 以发布者页面上的条款为准。
来源：%5</translation>
    </message>
    <message>
        <source>The language model needs an address such as http://localhost:8080/v1, without a password or key in it.</source>
        <translation>语言模型需要形如 http://localhost:8080/v1 的地址，其中不能含密码或密钥。</translation>
    </message>
    <message>
        <source>Name the language model.</source>
        <translation>请填写语言模型的名称。</translation>
    </message>
    <message>
        <source>The key would travel unencrypted. Use an https address.</source>
        <translation>密钥将以明文传输。请使用 https 地址。</translation>
    </message>
    <message>
        <source>Language model: %1 calls, %2 answers from the cache, %3 prompt and %4 completion tokens, cost %5.</source>
        <translation>语言模型：调用 %1 次，%2 个回答来自缓存，输入 %3 个、输出 %4 个词元，费用 %5。</translation>
    </message>
    <message>
        <source>the cost cap was reached</source>
        <translation>已达到费用上限</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>%1 秒内没有回答</translation>
    </message>
    <message>
        <source>the answer was cut off at the limit of tokens</source>
        <translation>回答在词元上限处被截断</translation>
    </message>
    <message>
        <source>the answer did not have the form asked for</source>
        <translation>回答不符合要求的格式</translation>
    </message>
    <message>
        <source>the server redirects elsewhere</source>
        <translation>服务器重定向到了别处</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to the language model went unanswered (%1). Any decision among them fell to the offline judge.</source>
        <translation>
            <numerusform>有 %Ln 个问题未得到语言模型的回答（%1）。其中的决策已改由离线判定器作出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>均衡准确率</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>宏平均 F1</translation>
    </message>
    <message>
        <source>Hierarchical F1</source>
        <translation>层次 F1</translation>
    </message>
    <message>
        <source>Tree distance</source>
        <translation>树距离</translation>
    </message>
    <message>
        <source>Cross-branch error</source>
        <translation>跨分支错误</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>校准误差</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%1 and %2 like it</source>
        <translation>%1 及 %2 个相似活动</translation>
    </message>
    <message>
        <source>% of each true activity&apos;s windows</source>
        <translation>占各真实活动窗口的百分比</translation>
    </message>
    <message>
        <source>% of each predicted activity&apos;s windows</source>
        <translation>占各预测活动窗口的百分比</translation>
    </message>
    <message>
        <source>% of all windows</source>
        <translation>占全部窗口的百分比</translation>
    </message>
    <message>
        <source>number of windows</source>
        <translation>窗口数</translation>
    </message>
    <message>
        <source>The captioner was made by another version. Train it again.</source>
        <translation>该描述器由其他版本生成。请重新训练。</translation>
    </message>
    <message>
        <source>A captioner of the paper&apos;s recipe has no activity head. Decode it greedily or by beam.</source>
        <translation>按论文方案训练的描述器没有活动预测头。请用贪心或束搜索解码。</translation>
    </message>
    <message>
        <source>The captioner&apos;s clips must be between 5 and 120 s long.</source>
        <translation>描述器的片段长度须在 5 到 120 秒之间。</translation>
    </message>
    <message>
        <source>A captioner needs labels or captions of at least two activities.</source>
        <translation>描述器需要至少两种活动的标签或描述。</translation>
    </message>
    <message>
        <source>Every written caption is longer than a clip. Train with longer clips.</source>
        <translation>所有人工描述都长于一个片段。请用更长的片段训练。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was trained on windows of %2 s.</source>
        <translation>“%1”是用 %2 秒的窗口训练的。</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>No clip of the test people holds a labelled action.</source>
        <translation>测试受试者的片段中没有已标注的动作。</translation>
    </message>
    <message>
        <source>BLEU-4 %1 on natural clips, %2 on reordered ones.</source>
        <translation>BLEU-4：自然片段 %1，重排片段 %2。</translation>
    </message>
    <message>
        <source>A captioner of the paper&apos;s recipe needs all the sensors that it learnt from.</source>
        <translation>按论文方案训练的描述器需要训练时用到的全部传感器。</translation>
    </message>
    <message>
        <source>The template and the phrases use %1 different words; a captioner knows at most %2.</source>
        <translation>模板和短语用了 %1 个不同的词；描述器最多支持 %2 个。</translation>
    </message>
    <message>
        <source>The model&apos;s examples do not fit its activities.</source>
        <translation>模型的样例与其活动不符。</translation>
    </message>
    <message>
        <source>The model was made with other features. Train it again.</source>
        <translation>该模型使用了其他特征。请重新训练。</translation>
    </message>
    <message>
        <source>The classifier&apos;s window must be between 1 and 60 s.</source>
        <translation>分类器的窗口须在 1 到 60 秒之间。</translation>
    </message>
    <message>
        <source>A classifier needs labels of at least two activities, each at least %1 s long.</source>
        <translation>分类器需要至少两种活动的标签，每个至少 %1 秒。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: its labels are shorter than half a window.</source>
        <translation>已略去“%1”：其标签短于半个窗口。</translation>
    </message>
    <message>
        <source>Storing examples</source>
        <translation>正在保存样例</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1（已移除）</translation>
    </message>
    <message>
        <source>No label of the test people holds a whole window.</source>
        <translation>测试受试者的标签都容不下一个完整窗口。</translation>
    </message>
    <message numerus="yes">
        <source>Balanced accuracy %1% on %Ln window(s).</source>
        <translation>
            <numerusform>在 %Ln 个窗口上的均衡准确率为 %1%。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no whole window of usable signal at %1.</source>
        <translation>%1 处没有完整的可用信号窗口。</translation>
    </message>
    <message>
        <source>Balanced accuracy on the source people: %1% with this tree, %2% by flat retrieval.</source>
        <translation>在源受试者上的均衡准确率：使用此树为 %1%，扁平检索为 %2%。</translation>
    </message>
    <message>
        <source>%1, confidence %2%</source>
        <translation>%1，置信度 %2%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln window(s) of the source people.</source>
        <translation>
            <numerusform>源受试者的 %Ln 个窗口。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s).</source>
        <translation>
            <numerusform>%Ln 个决策。</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper&apos;s judge is a language model. None is set up, so the offline judge decided.</source>
        <translation>论文中的判定器是语言模型。因未设置，已由离线判定器判定。</translation>
    </message>
    <message>
        <source>%1, says the language model: %2</source>
        <translation>%1，语言模型认为：%2</translation>
    </message>
    <message>
        <source>%1 at %2%: %3% of the neighbours, %4% by the features</source>
        <translation>%1，%2%：近邻占 %3%，按特征为 %4%</translation>
    </message>
    <message>
        <source>, %1% without this person&apos;s memory</source>
        <translation>，不用此人的记忆时为 %1%</translation>
    </message>
    <message>
        <source>%1 (offline judge: the language model did not answer)</source>
        <translation>%1（离线判定器：语言模型未回答）</translation>
    </message>
    <message>
        <source>unlike all examples; </source>
        <translation>与所有样例都不像；</translation>
    </message>
    <message>
        <source>Reading signals</source>
        <translation>正在读取信号</translation>
    </message>
    <message>
        <source>The labelled signal exceeds 8 GiB. Leave some people or streams out.</source>
        <translation>已标注的信号超过 8 GiB。请排除部分受试者或数据流。</translation>
    </message>
    <message>
        <source>No label of the chosen people and activities lies on a second or more of usable signal.</source>
        <translation>所选受试者和活动的标签都没有覆盖一秒以上的可用信号。</translation>
    </message>
    <message>
        <source>The recordings with the placement &quot;%1&quot; have no sensor in common.</source>
        <translation>佩戴位置为“%1”的记录没有共同的传感器。</translation>
    </message>
    <message>
        <source>The acceleration in &quot;%1&quot; is not about 1 g, as it was in the model&apos;s training. Its file may name the wrong unit, or have gravity filtered out.</source>
        <translation>“%1”中的加速度不像模型训练时那样约为 1 g。文件的单位可能有误，或重力已被滤除。</translation>
    </message>
    <message>
        <source>The model reads (%1), but &quot;%2&quot; has (%3). If its placement is wrong, correct it in the recording&apos;s properties (kinescribe-cli recording).</source>
        <translation>模型读取（%1），但“%2”含有（%3）。若佩戴位置有误，请在记录属性中更正（kinescribe-cli recording）。</translation>
    </message>
    <message>
        <source>Mantis embeds each channel by itself, which does not suit Wi-Fi&apos;s subcarriers. Choose another encoder.</source>
        <translation>Mantis 逐通道嵌入，不适合 Wi-Fi 子载波。请选择其他编码器。</translation>
    </message>
    <message>
        <source>There is no %1. Download the weights (Models › Download Mantis, or kinescribe-cli download %2), or name their folder.</source>
        <translation>没有 %1。请下载权重（模型 › 下载 Mantis，或 kinescribe-cli download %2），或指定其文件夹。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>it lacks the tensor %1, so it holds another model</source>
        <translation>缺少张量 %1，因此它是另一个模型</translation>
    </message>
    <message>
        <source>These models&apos; weights learnt from the person, and keep that until they are trained again: %1.</source>
        <translation>以下模型的权重学习过此人的数据，重新训练前仍会保留：%1。</translation>
    </message>
    <message>
        <source>These models were damaged or had too few other examples, and were removed: %1.</source>
        <translation>以下模型已损坏或其余样例太少，已被移除：%1。</translation>
    </message>
    <message>
        <source>Reports, exports and copies outside the study&apos;s folder are yours to delete.</source>
        <translation>研究文件夹之外的报告、导出文件和副本须由您自行删除。</translation>
    </message>
    <message>
        <source>The person is erased.</source>
        <translation>受试者已清除。</translation>
    </message>
    <message>
        <source>The study has none of the six activities of the mixed test.</source>
        <translation>研究中没有混合测试所需的六种活动中的任何一种。</translation>
    </message>
    <message>
        <source>This kind of evaluation trains its own models, so it takes no stored one.</source>
        <translation>此类评估会自行训练模型，因此不使用已保存的模型。</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>%1 所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>The published split has the same people on both sides, so this is no score on unseen people.</source>
        <translation>已发布的划分两侧是相同的受试者，因此这不是在未见过的人上的得分。</translation>
    </message>
    <message>
        <source>No recording of this study belongs to a published test split.</source>
        <translation>本研究没有属于已发布测试划分的记录。</translation>
    </message>
    <message>
        <source>An evaluation needs test people.</source>
        <translation>评估需要测试受试者。</translation>
    </message>
    <message>
        <source>The study has no stream &quot;%1&quot;. It has: %2.</source>
        <translation>研究中没有数据流“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>A classifier&apos;s streams are chosen when it is trained.</source>
        <translation>分类器的数据流在训练时选定。</translation>
    </message>
    <message>
        <source>There are no labelled recordings to train on. Label some signal, or leave fewer people out.</source>
        <translation>没有可供训练的已标注记录。请标注一些信号，或少排除一些受试者。</translation>
    </message>
    <message>
        <source>No labelled recording has the chosen streams.</source>
        <translation>没有已标注的记录含所选数据流。</translation>
    </message>
    <message>
        <source>The test people have no labels.</source>
        <translation>测试受试者没有标签。</translation>
    </message>
    <message>
        <source>The study has no such recordings.</source>
        <translation>研究中没有这样的记录。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s). %1</source>
        <translation>
            <numerusform>已跳过 %Ln 条记录。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; was trained on the person %2, so a score on them would mislead. Choose other test people, or train without them.</source>
        <translation>“%1”用受试者 %2 训练过，在其上评分会产生误导。请另选测试受试者，或排除此人后训练。</translation>
    </message>
    <message>
        <source>The model learnt from simulated recordings; do not trust it on real ones.</source>
        <translation>该模型学自模拟记录；请勿在真实记录上信任它。</translation>
    </message>
    <message>
        <source>The model was imported. Make sure that it did not learn from the test people.</source>
        <translation>该模型是导入的。请确认它未学习过测试受试者的数据。</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is missing or damaged (%2). Train it again.</source>
        <translation>模型“%1”缺失或已损坏（%2）。请重新训练。</translation>
    </message>
    <message>
        <source>Learnt %1 from %2.</source>
        <translation>已从 %2学习 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n activity(s)</source>
        <translation>
            <numerusform>%n 种活动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n 位受试者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln recording(s).</source>
        <translation>
            <numerusform>已完成 %Ln 条记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>No language model is set up (Models › Language model, or --llm and --llm-model).</source>
        <translation>尚未设置语言模型（模型 › 语言模型，或 --llm 和 --llm-model）。</translation>
    </message>
    <message>
        <source>accelerometer alone</source>
        <translation>仅加速度计</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Tested (%1): %2</source>
        <translation>已测试（%1）：%2</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>文件大于 2 GiB</translation>
    </message>
    <message>
        <source>it was not made by Export</source>
        <translation>它不是通过导出生成的</translation>
    </message>
    <message>
        <source>%1 is no whole Kinescribe model: %2</source>
        <translation>%1 不是完整的 Kinescribe 模型：%2</translation>
    </message>
    <message>
        <source>The study has no model.</source>
        <translation>研究中没有模型。</translation>
    </message>
    <message>
        <source>Name one of the study&apos;s models: %1.</source>
        <translation>请指定研究中的一个模型：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no card of its training data. Train it again.</source>
        <translation>“%1”没有训练数据说明卡。请重新训练。</translation>
    </message>
    <message>
        <source>Exported the %1 &quot;%2&quot;.</source>
        <translation>已导出%1“%2”。</translation>
    </message>
    <message>
        <source>Imported the %1 &quot;%2&quot;.</source>
        <translation>已导入%1“%2”。</translation>
    </message>
    <message>
        <source>there is no NVIDIA driver</source>
        <translation>没有 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>the driver shows no usable GPU</source>
        <translation>驱动未发现可用的 GPU</translation>
    </message>
    <message>
        <source>The GPU has too little free memory even for one example. Use the CPU.</source>
        <translation>GPU 的空闲显存连一个样例都不够。请使用 CPU。</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the tensor %1 is neither F32 nor I64</source>
        <translation>张量 %1 既不是 F32 也不是 I64</translation>
    </message>
    <message>
        <source>it does not match its checksum</source>
        <translation>校验和不符</translation>
    </message>
    <message>
        <source>The model lacks the tensor %1. Train it again.</source>
        <translation>模型缺少张量 %1。请重新训练。</translation>
    </message>
    <message>
        <source>The model&apos;s tensor %1 has another shape than this version uses. Train it again.</source>
        <translation>模型的张量 %1 形状与此版本不同。请重新训练。</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>已从第 %1 步继续。</translation>
    </message>
    <message>
        <source>The labels or settings have changed since the checkpoint, so training began anew.</source>
        <translation>标签或设置在检查点之后有变，因此训练已重新开始。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training diverged. Check the signals&apos; units for values far out of range.</source>
        <translation>训练发散。请检查信号单位，看是否有远超范围的值。</translation>
    </message>
    <message>
        <source>Review status: %1</source>
        <translation>审核状态：%1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>The accelerometer is %1. Intensity preset %2.</source>
        <translation>加速度计%1。强度预设为%2。</translation>
    </message>
    <message>
        <source>It has no accelerometer that shows gravity, so it gives no intensity or steps, and all its signal counts as worn.</source>
        <translation>该记录没有含重力的加速度计数据，因此不提供强度和步数，其全部信号计为已佩戴。</translation>
    </message>
    <message>
        <source>A model found its activities.</source>
        <translation>其活动由模型识别。</translation>
    </message>
    <message>
        <source>The model %1 found its activities.</source>
        <translation>其活动由模型 %1 识别。</translation>
    </message>
    <message>
        <source>The activities count as these postures: %1.</source>
        <translation>各活动计为以下姿势：%1。</translation>
    </message>
    <message>
        <source>Not worn is an hour or more in which no axis deviates by 13 mg in any 10 s, or a reviewer&apos;s word. Time that is not worn, missing, clipped or unsure never counts as sedentary, and nothing is imputed. ENMO is the acceleration beyond 1 g, averaged over 5 s.</source>
        <translation>未佩戴指持续一小时以上、任意 10 秒内各轴标准差均小于 13 mg 的时间，或由审核者指定。未佩戴、缺失、超量程或不确定的时间从不计为久坐，也不作任何插补。ENMO 是超出 1 g 的加速度，按 5 秒取平均。</translation>
    </message>
    <message>
        <source>A day is %1 on the wearer&apos;s clock, and is valid with %2 h of wear. A visit needs %3 valid days. Means are over valid days.</source>
        <translation>一天指佩戴者当地时间的 %1，佩戴满 %2 小时即为有效。一次随访需要 %3 个有效日。平均值按有效日计算。</translation>
    </message>
    <message>
        <source>A posture counts for bouts and transitions once it is held for %1 s, and none spans a gap. Time in bed is the longest block of lying from noon to noon; sedentary time is other sitting and lying. Steps are peaks of the acceleration while walking, and have not been validated against counted steps. A model times a transition only to its window, about 1 to 3 s.</source>
        <translation>姿势保持 %1 秒后才计入分段和转换，且均不跨越缺口。卧床时间是从中午到次日中午最长的一段躺卧；久坐时间是其余的坐和躺。步数是步行时加速度的峰值数，尚未与人工计步对照验证。模型对转换的计时只精确到其窗口，约 1 至 3 秒。</translation>
    </message>
    <message>
        <source>Flags: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>Activity report for %1</source>
        <translation>%1 的活动报告</translation>
    </message>
    <message>
        <source>Simulated data. Kinescribe is not a medical device.</source>
        <translation>模拟数据。Kinescribe 不是医疗器械。本报告为机器翻译。</translation>
    </message>
    <message>
        <source>Kinescribe is not a medical device.</source>
        <translation>Kinescribe 不是医疗器械。本报告为机器翻译。</translation>
    </message>
    <message>
        <source>The recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Coverage and activity, day by day</source>
        <translation>每日覆盖情况与活动</translation>
    </message>
    <message>
        <source>Time in each activity</source>
        <translation>各活动的时间</translation>
    </message>
    <message>
        <source>Time at each intensity</source>
        <translation>各强度的时间</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Change since the previous visit</source>
        <translation>较上次随访的变化</translation>
    </message>
    <message>
        <source>Bouts and transitions</source>
        <translation>分段与转换</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Made with Kinescribe %1, which is not a medical device. Do not base a diagnosis or a treatment on this report alone.</source>
        <translation>由 Kinescribe %1 生成，它不是医疗器械。请勿仅凭本报告作出诊断或治疗决定。</translation>
    </message>
    <message>
        <source>Activity report for %1 (simulated)</source>
        <translation>%1 的活动报告（模拟）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>pseudonymised, with shifted dates</source>
        <translation>已假名化，日期已平移</translation>
    </message>
    <message>
        <source>the device&apos;s clock</source>
        <translation>设备时钟</translation>
    </message>
    <message>
        <source>%1, set by the reviewer. By the rules it is %2: %3.</source>
        <translation>%1，由审核者设定。按规则应为%2：%3。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Valid days</source>
        <translation>有效日</translation>
    </message>
    <message>
        <source>Italics mark what rests on a model&apos;s findings that nobody has reviewed.</source>
        <translation>斜体表示依据未经人工审核的模型判断。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No rule raised a flag.</source>
        <translation>没有规则触发提示。</translation>
    </message>
    <message>
        <source>Notes and sign-off</source>
        <translation>备注与签核</translation>
    </message>
    <message>
        <source>Not signed off.</source>
        <translation>未签核。</translation>
    </message>
    <message>
        <source>Not signed off: the figures have changed since they were.</source>
        <translation>未签核：数据在签核后已有变化。</translation>
    </message>
    <message>
        <source>Signed off by the reviewer.</source>
        <translation>已由审核者签核。</translation>
    </message>
    <message>
        <source>Signed off by %1 on %2.</source>
        <translation>由 %1 于 %2 签核。</translation>
    </message>
    <message>
        <source>Diary</source>
        <translation>日记</translation>
    </message>
    <message>
        <source>%1 h worn</source>
        <translation>佩戴 %1 小时</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>%1, of %2 h</source>
        <translation>%1，共 %2 小时</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M/d ddd</translation>
    </message>
    <message>
        <source>%1, %2, not reviewed</source>
        <translation>%1，%2，未审核</translation>
    </message>
    <message>
        <source>pale: a model&apos;s, not reviewed</source>
        <translation>浅色：模型结果，未审核</translation>
    </message>
    <message>
        <source>The visit has no days: %1.</source>
        <translation>本次随访没有每日数据：%1。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Days as a table</source>
        <translation>每日数据表格</translation>
    </message>
    <message>
        <source>Bouts and transitions as a table</source>
        <translation>分段与转换表格</translation>
    </message>
    <message>
        <source>FHIR R4 bundle</source>
        <translation>FHIR R4 包</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1时%2分</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>全部记录</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n valid day(s)</source>
        <translation>
            <numerusform>%n 个有效日的平均值</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid days,
mean</source>
        <translation>有效日
平均</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Mean of the valid days</source>
        <translation>有效日平均值</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1</translation>
    </message>
    <message>
        <source>This visit</source>
        <translation>本次随访</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>In the whole visit</source>
        <translation>整个随访期间</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1，不足 %2</translation>
    </message>
    <message>
        <source>%1, %2 or more</source>
        <translation>%1，%2及以上</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2至 %3</translation>
    </message>
    <message>
        <source>Sedentary</source>
        <translation>久坐</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从%1到%2</translation>
    </message>
    <message>
        <source>A %1, from %2 of labels of %3.</source>
        <translation>%1，学自 %3共 %2的标签。</translation>
    </message>
    <message>
        <source>It learnt from simulated recordings.</source>
        <translation>它学自模拟记录。</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>数据：%1。</translation>
    </message>
    <message>
        <source>Streams: %1.</source>
        <translation>数据流：%1。</translation>
    </message>
    <message>
        <source>Activities: %1.</source>
        <translation>活动：%1。</translation>
    </message>
    <message>
        <source>It has not been evaluated.</source>
        <translation>尚未评估。</translation>
    </message>
    <message>
        <source>Flat, retrieval alone</source>
        <translation>扁平，仅检索</translation>
    </message>
    <message>
        <source>Flat, judged</source>
        <translation>扁平，经判定</translation>
    </message>
    <message>
        <source>Tree, retrieval alone</source>
        <translation>树，仅检索</translation>
    </message>
    <message>
        <source>Tree, judged</source>
        <translation>树，经判定</translation>
    </message>
    <message>
        <source>Tree, judged, with memory</source>
        <translation>树，经判定，带记忆</translation>
    </message>
    <message>
        <source>With memory, accelerometer alone</source>
        <translation>带记忆，仅加速度计</translation>
    </message>
    <message>
        <source>With three confirmed windows</source>
        <translation>带三个已确认窗口</translation>
    </message>
    <message>
        <source>the published split</source>
        <translation>已发布的划分</translation>
    </message>
    <message>
        <source>test people %1</source>
        <translation>测试受试者 %1</translation>
    </message>
    <message>
        <source>each person held out in turn</source>
        <translation>逐人轮流留出</translation>
    </message>
    <message>
        <source>ten balanced samples of %1</source>
        <translation>十份均衡样本，各 %1 个</translation>
    </message>
    <message>
        <source>mixed data sets</source>
        <translation>混合数据集</translation>
    </message>
    <message>
        <source>simulated source people, each as a stranger</source>
        <translation>模拟的源受试者，各视为陌生人</translation>
    </message>
    <message>
        <source>source people, each as a stranger</source>
        <translation>源受试者，各视为陌生人</translation>
    </message>
    <message>
        <source>Scores of windows in %, tree distance in steps, with 95% intervals</source>
        <translation>窗口得分（%）、树距离（步），附 95% 区间</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>判定器</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>True (rows), predicted (columns)</source>
        <translation>真实（行），预测（列）</translation>
    </message>
    <message>
        <source>Only the study of devices can use a stored model. The others train their own.</source>
        <translation>只有设备研究可以使用已保存的模型。其他研究会自行训练。</translation>
    </message>
    <message>
        <source>clips of %1 s</source>
        <translation>%1 秒的片段</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>不含 %1</translation>
    </message>
    <message>
        <source>the paper&apos;s recipe</source>
        <translation>论文方案</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>虚构</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Scores of captions, from 0 to 1 (CIDEr-D to 10)</source>
        <translation>描述得分，0 到 1（CIDEr-D 到 10）</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>%1 natural</source>
        <translation>%1 个自然片段</translation>
    </message>
    <message>
        <source>%1 reordered</source>
        <translation>%1 个重排片段</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1，下限</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1，上限</translation>
    </message>
    <message>
        <source>Name the file with .csv, .svg or .tex at its end.</source>
        <translation>文件名请以 .csv、.svg 或 .tex 结尾。</translation>
    </message>
    <message>
        <source>These anchors would need a drift of %1%. One of them marks two different moments.</source>
        <translation>这些锚点需要 %1% 的漂移。其中一个标记了两个不同的时刻。</translation>
    </message>
    <message>
        <source>offset %1 s, drift %2 ppm</source>
        <translation>偏移 %1 秒，漂移 %2 ppm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give a name such as Europe/Berlin or an offset such as +01:00.</source>
        <translation>“%1”不是时区。请给出 Asia/Shanghai 这样的名称或 +08:00 这样的时差。</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 天 %2 小时</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>no placement</source>
        <translation>无佩戴位置</translation>
    </message>
    <message>
        <source>%1, %2 IMU channels, %3</source>
        <translation>%1，%2 个 IMU 通道，%3</translation>
    </message>
    <message>
        <source>%1, %2 CSI subcarriers, %3</source>
        <translation>%1，%2 个 CSI 子载波，%3</translation>
    </message>
    <message>
        <source>%1, without gravity</source>
        <translation>%1，不含重力</translation>
    </message>
    <message>
        <source>%1 Hz measured, %2 Hz nominal</source>
        <translation>实测 %1 Hz，标称 %2 Hz</translation>
    </message>
    <message>
        <source>%1 Hz assumed</source>
        <translation>假定 %1 Hz</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在模拟</translation>
    </message>
    <message>
        <source>Compression failed: %1</source>
        <translation>压缩失败：%1</translation>
    </message>
    <message>
        <source>a block does not match its checksum</source>
        <translation>有数据块的校验和不符</translation>
    </message>
    <message>
        <source>A recording needs a person.</source>
        <translation>记录需要受试者。</translation>
    </message>
    <message>
        <source>simulated: %1</source>
        <translation>模拟：%1</translation>
    </message>
    <message>
        <source>The study has no recording named &quot;%1&quot;.</source>
        <translation>研究中没有名为“%1”的记录。</translation>
    </message>
    <message>
        <source>A recording needs a name.</source>
        <translation>记录需要名称。</translation>
    </message>
    <message>
        <source>Another recording is already named &quot;%1&quot;.</source>
        <translation>已有另一条记录名为“%1”。</translation>
    </message>
    <message>
        <source>An instruction can have at most %1 characters.</source>
        <translation>指令最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A decision can have at most %1 features of each placement.</source>
        <translation>一个决策对每个佩戴位置最多有 %1 个特征。</translation>
    </message>
    <message>
        <source>The person is erased, but another program is reading the study, so its log still holds old pages. Close that program.</source>
        <translation>受试者已清除，但另一程序正在读取研究，其日志中仍有旧页面。请关闭该程序。</translation>
    </message>
    <message>
        <source>The study has no person &quot;%1&quot;.</source>
        <translation>研究中没有受试者“%1”。</translation>
    </message>
    <message>
        <source>Cannot erase the person from %1.</source>
        <translation>无法从 %1 中清除该受试者。</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1，位于 %2，%3</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can no longer be taken back or repeated: another window, command or job has changed the same data since.</source>
        <translation>“%1”已无法撤销或重做：其他窗口、命令或任务此后更改了相同的数据。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln 个标签</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new was imported.</source>
        <translation>没有导入新内容。</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Imported %1 (%2) with %3 samples and %4.</source>
        <translation>已导入 %1（%2），含 %3 个采样和 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln recording(s)</source>
        <translation>
            <numerusform>%Ln 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to the study %1: %2</source>
        <translation>无法写入研究 %1：%2</translation>
    </message>
    <message>
        <source>Further notes are left out.</source>
        <translation>其余说明已省略。</translation>
    </message>
    <message>
        <source>Another recording is named &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>已有记录名为“%1”，因此新记录名为“%2”。</translation>
    </message>
    <message>
        <source>Where another person already has their number, those of %1 are named %1-NUMBER.</source>
        <translation>若编号已被他人使用，%1 的受试者将命名为 %1-编号。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported label(s) gave way to labels made in Kinescribe.</source>
        <translation>
            <numerusform>%Ln 个导入的标签让位于在 Kinescribe 中所作的标签。</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has a tier &quot;%1&quot; of another kind. Remove it first.</source>
        <translation>该记录已有另一类型的标注层“%1”。请先移除。</translation>
    </message>
    <message>
        <source>Marks in the tier &quot;%1&quot;: %2.</source>
        <translation>标注层“%1”中的标记：%2。</translation>
    </message>
    <message>
        <source>Cannot write to the study %1.</source>
        <translation>无法写入研究 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s) already in the study, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>已跳过 %Ln 条研究中已有的记录，如“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The activities do not form a tree.</source>
        <translation>活动不构成一棵树。</translation>
    </message>
    <message>
        <source>Labels overlap in %1.</source>
        <translation>%1 中的标签有重叠。</translation>
    </message>
    <message>
        <source>study.db: rows of %1 point to rows that are missing.</source>
        <translation>study.db：%1 中的行指向缺失的行。</translation>
    </message>
    <message>
        <source>The file of the model %1 is missing.</source>
        <translation>模型 %1 的文件缺失。</translation>
    </message>
    <message>
        <source>The study.db of %1 is damaged (%2).</source>
        <translation>%1 的 study.db 已损坏（%2）。</translation>
    </message>
    <message>
        <source>There is no episode %1. Classifying again renews a person&apos;s episodes.</source>
        <translation>没有记忆条目 %1。重新分类会更新受试者的记忆条目。</translation>
    </message>
    <message>
        <source>A group needs at least two activities, of which neither holds the other.</source>
        <translation>分组至少需要两个互不包含的活动。</translation>
    </message>
    <message>
        <source>Choose another activity to merge into.</source>
        <translation>请选择另一个活动作为合并目标。</translation>
    </message>
    <message>
        <source>An activity&apos;s name can have at most %1 characters.</source>
        <translation>活动名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>There already is an activity named &quot;%1&quot;.</source>
        <translation>已有名为“%1”的活动。</translation>
    </message>
    <message>
        <source>An activity cannot be moved into itself.</source>
        <translation>活动不能移入其自身。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used by %n label(s). Relabel or delete those first.</source>
        <translation>
            <numerusform>“%1”被 %n 个标签使用。请先改标或删除它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no %1 named &quot;%2&quot;. %3</source>
        <translation>研究中没有名为“%2”的%1。%3</translation>
    </message>
    <message>
        <source>Train one first.</source>
        <translation>请先训练一个。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>A model needs a name.</source>
        <translation>模型需要名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a model of the other kind. Choose another name.</source>
        <translation>“%1”是另一类模型的名称。请另选名称。</translation>
    </message>
    <message>
        <source>Store the model &quot;%1&quot;</source>
        <translation>保存模型“%1”</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>A caption can have at most %1 characters.</source>
        <translation>描述最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A caption must lie within its recording.</source>
        <translation>描述必须位于其记录之内。</translation>
    </message>
    <message>
        <source>That overlaps the written caption &quot;%1&quot;. Change or remove it first.</source>
        <translation>这与人工描述“%1”重叠。请先更改或删除它。</translation>
    </message>
    <message>
        <source>The signal of &quot;%1&quot; is missing or damaged (signals/%2: %3). Its labels are safe.</source>
        <translation>“%1”的信号缺失或已损坏（signals/%2：%3）。其标签完好。</translation>
    </message>
    <message>
        <source>not a signal file of this version</source>
        <translation>不是此版本的信号文件</translation>
    </message>
    <message>
        <source>a stream is missing</source>
        <translation>缺少一个数据流</translation>
    </message>
    <message>
        <source>a block is missing</source>
        <translation>缺少一个数据块</translation>
    </message>
    <message>
        <source>A signal needs at least two samples.</source>
        <translation>信号至少需要两个采样。</translation>
    </message>
    <message>
        <source>A stream can have at most %1 channels.</source>
        <translation>一个数据流最多有 %1 个通道。</translation>
    </message>
    <message>
        <source>A recording can have at most %1 streams.</source>
        <translation>一条记录最多有 %1 个数据流。</translation>
    </message>
    <message>
        <source>No sensor samples at %1 Hz.</source>
        <translation>没有传感器以 %1 Hz 采样。</translation>
    </message>
    <message>
        <source>The time does not increase from the sample before.</source>
        <translation>时间未比前一个采样增加。</translation>
    </message>
    <message>
        <source>A recording can span at most %1 days. Check the time and its unit.</source>
        <translation>一条记录最长 %1 天。请检查时间及其单位。</translation>
    </message>
    <message>
        <source>A value is beyond ±%1, which no sensor measures.</source>
        <translation>有数值超出 ±%1，没有传感器会测到这样的值。</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>没有采样。</translation>
    </message>
    <message>
        <source>%1 is not a study: there is no study.db in it.</source>
        <translation>%1 不是研究：其中没有 study.db。</translation>
    </message>
    <message>
        <source>%1 is not a study: its study.db belongs to another program.</source>
        <translation>%1 不是研究：其 study.db 属于其他程序。</translation>
    </message>
    <message>
        <source>The study.db of %1 is empty.</source>
        <translation>%1 的 study.db 是空的。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Kinescribe (study format %2; this version reads up to %3). Update Kinescribe to open it. The study was not changed.</source>
        <translation>%1 由较新的 Kinescribe 保存（研究格式 %2；此版本最高支持 %3）。请更新 Kinescribe 后打开。研究未被更改。</translation>
    </message>
    <message>
        <source>Cannot open the study %1: %2</source>
        <translation>无法打开研究 %1：%2</translation>
    </message>
    <message>
        <source>Updating the study&apos;s format would break links between its rows. It was not changed.</source>
        <translation>更新研究格式会破坏其行之间的关联。研究未被更改。</translation>
    </message>
    <message>
        <source>Restore the backup %1</source>
        <translation>恢复备份 %1</translation>
    </message>
    <message>
        <source>The study is read-only. Copy its folder to a place where you may write, and open the copy.</source>
        <translation>研究为只读。请将其文件夹复制到可写的位置，再打开副本。</translation>
    </message>
    <message>
        <source>A tier needs a name, of at most 200 characters.</source>
        <translation>标注层需要名称，最多 200 个字符。</translation>
    </message>
    <message>
        <source>There already is a tier &quot;%1&quot;.</source>
        <translation>已有标注层“%1”。</translation>
    </message>
    <message>
        <source>A recording can have at most %1 tiers.</source>
        <translation>一条记录最多有 %1 个标注层。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Select at most ten minutes around a shake or a jump.</source>
        <translation>请选择摇晃或跳跃前后至多十分钟的时段。</translation>
    </message>
    <message>
        <source>Play this stretch once, so that the video&apos;s movement is known.</source>
        <translation>请先播放一遍此时段，以获知视频中的运动。</translation>
    </message>
    <message>
        <source>Align: %1</source>
        <translation>对齐：%1</translation>
    </message>
    <message>
        <source>There is nothing to align: the recording has one stream and no video.</source>
        <translation>没有可对齐的内容：该记录只有一个数据流且没有视频。</translation>
    </message>
    <message>
        <source>Align streams and video</source>
        <translation>对齐数据流和视频</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Say where one moment shows in the source and in the first stream (%1). One anchor gives the offset, and a second one far away the drift. The files stay as they are.</source>
        <translation>请指出同一时刻在来源和第一个数据流（%1）中的位置。一个锚点确定偏移，相距较远的第二个锚点确定漂移。文件保持不变。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>来源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Now shown at</source>
        <translation>当前位于(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Belongs at</source>
        <translation>应位于(&amp;B)</translation>
    </message>
    <message>
        <source>Propose by correlation</source>
        <translation>按相关性建议</translation>
    </message>
    <message>
        <source>Forget the earlier anchors</source>
        <translation>清除之前的锚点</translation>
    </message>
    <message>
        <source>Anchors so far: %1; %2.</source>
        <translation>现有锚点：%1；%2。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>记录(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+A chooses all.</source>
        <translation>按 Ctrl+A 全选。</translation>
    </message>
    <message>
        <source>Choose at least one recording.</source>
        <translation>请至少选择一条记录。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Tier</source>
        <translation>标注层(&amp;T)</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>为新文件夹命名</translation>
    </message>
    <message>
        <source>Hand out recordings</source>
        <translation>分发记录</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>They become a new study with your activities, and without your labels. It holds the signals, the people&apos;s codes and the dates.</source>
        <translation>它们将成为一项新研究，含您的活动但不含您的标签。其中有信号、受试者编号和日期。</translation>
    </message>
    <message>
        <source>Name the new study&apos;s folder</source>
        <translation>为新研究的文件夹命名</translation>
    </message>
    <message>
        <source>Merge labels back</source>
        <translation>合并回标签</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>标注者(&amp;A)</translation>
    </message>
    <message>
        <source>Their labels become tiers under this name, in place of earlier ones of that name. Yours stay as they are.</source>
        <translation>其标签将成为此名下的标注层，并替换同名的旧标注层。您的标签保持不变。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>It goes on your tiers, and into the history of changes.</source>
        <translation>它会出现在您的标注层和更改历史中。</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>打开研究文件夹</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Select a stretch and find more like it, or check the labels against each other.</source>
        <translation>选择一个时段并查找相似时段，或相互核对标签。</translation>
    </message>
    <message>
        <source>Find more like this</source>
        <translation>查找相似时段</translation>
    </message>
    <message>
        <source>Check my labels</source>
        <translation>检查我的标签</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到：%1</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>可疑度</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>%1, but %2 of its neighbours are %3</source>
        <translation>%1，但其近邻中 %2 为 %3</translation>
    </message>
    <message>
        <source>Label segments (%1) as &quot;%2&quot;</source>
        <translation>将区段（%1）标注为“%2”</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>No suggestions wait. Models › Classify makes them for unlabelled time.</source>
        <translation>没有待处理的建议。可用 模型 › 分类 为未标注的时间生成建议。</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>its activity was split</source>
        <translation>其活动已被拆分</translation>
    </message>
    <message>
        <source>%1, the captioner disagrees</source>
        <translation>%1，描述器不同意</translation>
    </message>
    <message>
        <source>Waiting: %1. To correct one, label it.</source>
        <translation>待处理：%1。如需更正，直接标注即可。</translation>
    </message>
    <message>
        <source>Reject the suggestion</source>
        <translation>拒绝建议</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>No segments to show.</source>
        <translation>没有可显示的区段。</translation>
    </message>
    <message>
        <source>Filter by name or group, or by seconds: &lt;2, &gt;60</source>
        <translation>按名称、分组或秒数筛选：&lt;2、&gt;60</translation>
    </message>
    <message>
        <source>Relabel…</source>
        <translation>改标…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>Delete segments (%1)</source>
        <translation>删除区段（%1）</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>暂无内容。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Nothing to compare. Hand out recordings and merge the labels back, or add a tier.</source>
        <translation>没有可比较的内容。请分发记录并合并回标签，或添加标注层。</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>第一标注层</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>第二标注层</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>To settle: %1</source>
        <translation>待裁定：%1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Settle as &quot;%1&quot;</source>
        <translation>裁定为“%1”</translation>
    </message>
    <message>
        <source>Label all agreed time</source>
        <translation>标注所有一致的时间</translation>
    </message>
    <message>
        <source>Link a video</source>
        <translation>关联视频</translation>
    </message>
    <message>
        <source>Link the video %1</source>
        <translation>关联视频 %1</translation>
    </message>
    <message>
        <source>%1 is missing. Find it with File › Link a video; its alignment and your labels are kept.</source>
        <translation>缺少 %1。请用 文件 › 关联视频 找到它；对齐和您的标签会保留。</translation>
    </message>
    <message>
        <source>Cannot play %1: %2</source>
        <translation>无法播放 %1：%2</translation>
    </message>
    <message>
        <source>No video. File › Link a video adds one.</source>
        <translation>没有视频。可用 文件 › 关联视频 添加。</translation>
    </message>
    <message>
        <source>The video does not cover this moment.</source>
        <translation>视频未覆盖此时刻。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Reference and prediction</source>
        <translation>参考与预测</translation>
    </message>
    <message>
        <source>Point at a predicted word to see where the decoder looked. Click the signal to open it.</source>
        <translation>指向预测的词可查看解码器关注的位置。点击信号可打开它。</translation>
    </message>
    <message>
        <source>Shaded: the attention for &quot;%1&quot;.</source>
        <translation>阴影：“%1”的注意力。</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Evaluate a captioner with Models › Evaluate.</source>
        <translation>请用 模型 › 评估 来评估描述器。</translation>
    </message>
    <message>
        <source>No evaluation</source>
        <translation>没有评估</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>自然</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>重排</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Simulated: BLEU-4 %1, invented %2%, missed %3%</source>
        <translation>模拟：BLEU-4 %1，虚构 %2%，遗漏 %3%</translation>
    </message>
    <message>
        <source>BLEU-4 %1, invented %2%, missed %3%</source>
        <translation>BLEU-4 %1，虚构 %2%，遗漏 %3%</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>第 %1 个字符处：%2</translation>
    </message>
    <message>
        <source>Give three: seconds, minutes, hours.</source>
        <translation>请给出三项：秒、分、小时。</translation>
    </message>
    <message>
        <source>Give four: morning, afternoon, evening, night.</source>
        <translation>请给出四项：上午、下午、傍晚、夜间。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>时态</translation>
    </message>
    <message>
        <source>The phrase of each activity</source>
        <translation>各活动的短语</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>更多词语</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>其他语言</translation>
    </message>
    <message>
        <source>Replaces the template and the phrases with a language&apos;s ready ones</source>
        <translation>用某种语言的现成内容替换模板和短语</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>现在时</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>过去时</translation>
    </message>
    <message>
        <source>Change the captions&apos; language</source>
        <translation>更改描述的语言</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>主语</translation>
    </message>
    <message>
        <source>Each action</source>
        <translation>每个动作</translation>
    </message>
    <message>
        <source>Between actions</source>
        <translation>动作之间</translation>
    </message>
    <message>
        <source>Before the last</source>
        <translation>最后一个之前</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Parts of the day</source>
        <translation>一天中的时段</translation>
    </message>
    <message>
        <source>Import a caption template</source>
        <translation>导入描述模板</translation>
    </message>
    <message>
        <source>Import a template</source>
        <translation>导入模板</translation>
    </message>
    <message>
        <source>template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Reword the sentence</source>
        <translation>改写句子</translation>
    </message>
    <message>
        <source>Inherited from &quot;%1&quot;.</source>
        <translation>继承自“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is told in the same words.</source>
        <translation>“%1”使用了相同的措辞。</translation>
    </message>
    <message>
        <source>Write variants as a | b, tenses as {sits/sat}, and slots as [for {duration}], [at {time}], {daytime} or {activity}.</source>
        <translation>变体写作 a | b，时态写作 {坐下/坐下了}，占位符写作 [持续 {duration}]、[在 {time}]、{daytime} 或 {activity}。</translation>
    </message>
    <message>
        <source>Activity %1</source>
        <translation>活动 %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New study…</source>
        <translation>新建研究(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;sample study</source>
        <translation>打开示例研究(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Get a public data set…</source>
        <translation>获取公开数据集(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Recording &amp;properties…</source>
        <translation>记录属性(&amp;P)…</translation>
    </message>
    <message>
        <source>Link a &amp;video…</source>
        <translation>关联视频(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Align streams and video…</source>
        <translation>对齐数据流和视频(&amp;A)…</translation>
    </message>
    <message>
        <source>Align…</source>
        <translation>对齐…</translation>
    </message>
    <message>
        <source>&amp;Remove recording</source>
        <translation>移除记录(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>关闭研究(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Select &amp;all in view</source>
        <translation>选择全部可见部分(&amp;A)</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Label the selection</source>
        <translation>标注所选时段(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete label</source>
        <translation>删除标签(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fix the window&apos;s label…</source>
        <translation>修正窗口的标签(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Write or correct a caption…</source>
        <translation>撰写或更正描述(&amp;W)…</translation>
    </message>
    <message>
        <source>Write or correct…</source>
        <translation>撰写或更正…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>Start or end &amp;marking</source>
        <translation>开始或结束标记(&amp;M)</translation>
    </message>
    <message>
        <source>Chain the &amp;next segment</source>
        <translation>接续下一区段(&amp;N)</translation>
    </message>
    <message>
        <source>Label by &amp;typing…</source>
        <translation>输入名称标注(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Split at the playhead</source>
        <translation>在播放位置拆分(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Join with the next</source>
        <translation>与下一个连接(&amp;J)</translation>
    </message>
    <message>
        <source>Start earlier</source>
        <translation>起点提前</translation>
    </message>
    <message>
        <source>Start later</source>
        <translation>起点推后</translation>
    </message>
    <message>
        <source>End earlier</source>
        <translation>终点提前</translation>
    </message>
    <message>
        <source>End later</source>
        <translation>终点推后</translation>
    </message>
    <message>
        <source>Snap both edges to changes</source>
        <translation>将两端吸附到变化点</translation>
    </message>
    <message>
        <source>Snap dragged &amp;edges</source>
        <translation>拖动边界时吸附(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Most doubtful suggestion</source>
        <translation>最不确定的建议(&amp;M)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>&amp;Accept the suggestion</source>
        <translation>接受建议(&amp;A)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>&amp;Reject the suggestion</source>
        <translation>拒绝建议(&amp;R)</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>&amp;Find more like this</source>
        <translation>查找相似时段(&amp;F)</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>相似时段</translation>
    </message>
    <message>
        <source>&amp;Check my labels</source>
        <translation>检查我的标签(&amp;C)</translation>
    </message>
    <message>
        <source>Label the chosen finds…</source>
        <translation>标注所选结果…</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>标注…</translation>
    </message>
    <message>
        <source>Add a &amp;tier…</source>
        <translation>添加标注层(&amp;T)…</translation>
    </message>
    <message>
        <source>Remove the tier</source>
        <translation>移除标注层</translation>
    </message>
    <message>
        <source>Tier above</source>
        <translation>上一标注层</translation>
    </message>
    <message>
        <source>Tier below</source>
        <translation>下一标注层</translation>
    </message>
    <message>
        <source>Your &amp;name…</source>
        <translation>您的姓名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Hand out recordings…</source>
        <translation>分发记录(&amp;H)…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>分发…</translation>
    </message>
    <message>
        <source>Merge labels &amp;back…</source>
        <translation>合并回标签(&amp;B)…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Next &amp;disagreement of annotators</source>
        <translation>标注者的下一处分歧(&amp;D)</translation>
    </message>
    <message>
        <source>Settle by the first tier</source>
        <translation>按第一标注层裁定</translation>
    </message>
    <message>
        <source>First is right</source>
        <translation>第一个正确</translation>
    </message>
    <message>
        <source>Settle by the second tier</source>
        <translation>按第二标注层裁定</translation>
    </message>
    <message>
        <source>Second is right</source>
        <translation>第二个正确</translation>
    </message>
    <message>
        <source>Adopt agreed</source>
        <translation>采用一致部分</translation>
    </message>
    <message>
        <source>&amp;Activities</source>
        <translation>活动(&amp;A)</translation>
    </message>
    <message>
        <source>Add activity</source>
        <translation>添加活动</translation>
    </message>
    <message>
        <source>Add activity inside</source>
        <translation>添加子活动</translation>
    </message>
    <message>
        <source>Rename activity…</source>
        <translation>重命名活动…</translation>
    </message>
    <message>
        <source>Merge activity…</source>
        <translation>合并活动…</translation>
    </message>
    <message>
        <source>Split activity…</source>
        <translation>拆分活动…</translation>
    </message>
    <message>
        <source>Remove activity</source>
        <translation>移除活动</translation>
    </message>
    <message>
        <source>Move activity up</source>
        <translation>上移活动</translation>
    </message>
    <message>
        <source>Move activity down</source>
        <translation>下移活动</translation>
    </message>
    <message>
        <source>Move activity into the one above</source>
        <translation>将活动移入上一项</translation>
    </message>
    <message>
        <source>Move activity out of its group</source>
        <translation>将活动移出其分组</translation>
    </message>
    <message>
        <source>&amp;Group the matrix&apos;s selection…</source>
        <translation>将矩阵中所选项分组(&amp;G)…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>&amp;Propose a tree…</source>
        <translation>建议活动树(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>版本(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Import a tree…</source>
        <translation>导入活动树(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export the tree…</source>
        <translation>导出活动树(&amp;E)…</translation>
    </message>
    <message>
        <source>Import a caption &amp;template…</source>
        <translation>导入描述模板(&amp;T)…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export the caption template…</source>
        <translation>导出描述模板…</translation>
    </message>
    <message>
        <source>&amp;Diary</source>
        <translation>日记(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Previous day</source>
        <translation>前一天(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next day</source>
        <translation>后一天(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Ask the diary</source>
        <translation>向日记提问(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Confirm the selection</source>
        <translation>确认所选时段(&amp;C)</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>C&amp;orrect the selection…</source>
        <translation>更正所选时段(&amp;O)…</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>更正…</translation>
    </message>
    <message>
        <source>Mark the selection as not &amp;worn</source>
        <translation>将所选时段标为未佩戴(&amp;W)</translation>
    </message>
    <message>
        <source>Review &amp;status…</source>
        <translation>审核状态(&amp;S)…</translation>
    </message>
    <message>
        <source>Status…</source>
        <translation>状态…</translation>
    </message>
    <message>
        <source>R&amp;ules and flags…</source>
        <translation>规则和提示(&amp;U)…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>Sign off and write the &amp;report…</source>
        <translation>签核并生成报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export days, bouts or FHIR…</source>
        <translation>导出每日数据、分段或 FHIR(&amp;E)…</translation>
    </message>
    <message>
        <source>Erase the person…</source>
        <translation>清除受试者…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation>标注(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation>研究(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom to the &amp;selection</source>
        <translation>缩放到所选时段(&amp;S)</translation>
    </message>
    <message>
        <source>Show the &amp;whole recording</source>
        <translation>显示整条记录(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Views and filters…</source>
        <translation>视图和滤波(&amp;V)…</translation>
    </message>
    <message>
        <source>Views…</source>
        <translation>视图…</translation>
    </message>
    <message>
        <source>&amp;Fold the matrix&apos;s group</source>
        <translation>折叠矩阵的分组(&amp;F)</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>&amp;Unfold the matrix</source>
        <translation>展开矩阵(&amp;U)</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>深色主题(&amp;K)</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>语言(&amp;G)…</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>向前(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>向后(&amp;L)</translation>
    </message>
    <message>
        <source>To the &amp;start</source>
        <translation>到开头(&amp;S)</translation>
    </message>
    <message>
        <source>To the en&amp;d</source>
        <translation>到结尾(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>播放或暂停(&amp;L)</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Previous boundary</source>
        <translation>上一个边界</translation>
    </message>
    <message>
        <source>Next boundary</source>
        <translation>下一个边界</translation>
    </message>
    <message>
        <source>Next unlabelled stretch</source>
        <translation>下一个未标注时段</translation>
    </message>
    <message>
        <source>&amp;Previous label</source>
        <translation>上一个标签(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next label</source>
        <translation>下一个标签(&amp;N)</translation>
    </message>
    <message>
        <source>Next disagreement of the &amp;models</source>
        <translation>模型的下一处分歧(&amp;M)</translation>
    </message>
    <message>
        <source>Next disagreement</source>
        <translation>下一处分歧</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>上一条记录</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>下一条记录</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Evaluate…</source>
        <translation>评估(&amp;E)…</translation>
    </message>
    <message>
        <source>Stud&amp;y the captioner…</source>
        <translation>研究描述器(&amp;Y)…</translation>
    </message>
    <message>
        <source>C&amp;lassify…</source>
        <translation>分类(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Caption…</source>
        <translation>描述(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Import a model…</source>
        <translation>导入模型(&amp;I)…</translation>
    </message>
    <message>
        <source>E&amp;xport a model…</source>
        <translation>导出模型(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Forget the episode</source>
        <translation>遗忘此记忆条目(&amp;F)</translation>
    </message>
    <message>
        <source>Export the &amp;matrix…</source>
        <translation>导出矩阵(&amp;M)…</translation>
    </message>
    <message>
        <source>Export the &amp;scores…</source>
        <translation>导出得分(&amp;S)…</translation>
    </message>
    <message>
        <source>Lan&amp;guage model…</source>
        <translation>语言模型(&amp;G)…</translation>
    </message>
    <message>
        <source>Download Mantis-8M</source>
        <translation>下载 Mantis-8M</translation>
    </message>
    <message>
        <source>Download Mantis V2</source>
        <translation>下载 Mantis V2</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Cheat sheet</source>
        <translation>快捷键速查(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;About Kinescribe</source>
        <translation>关于 Kinescribe(&amp;A)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 同时是“%2”和“%3”的快捷键。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Cheat sheet</source>
        <translation>快捷键速查</translation>
    </message>
    <message>
        <source>Time &amp;zone</source>
        <translation>时区(&amp;Z)</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>No backup of the study could be made: %1</source>
        <translation>无法备份研究：%1</translation>
    </message>
    <message>
        <source>damaged signal</source>
        <translation>信号已损坏</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>获取 %1</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>佩戴位置</translation>
    </message>
    <message>
        <source>Jobs are running. Activities appear day by day as a model finds them.</source>
        <translation>任务正在运行。模型识别出的活动会逐日显示。</translation>
    </message>
    <message>
        <source>The model %1 can find the activities.</source>
        <translation>模型 %1 可以识别活动。</translation>
    </message>
    <message>
        <source>Find activities</source>
        <translation>识别活动</translation>
    </message>
    <message>
        <source>Set the placement</source>
        <translation>设置佩戴位置</translation>
    </message>
    <message>
        <source>What the answer rests on</source>
        <translation>回答的依据</translation>
    </message>
    <message>
        <source>Type words to search for, or ask in English:

When did she first walk on Tuesday?
How long did he sit in the afternoon?
How often did he stand up?
What came before eating?
How many steps?</source>
        <translation>输入要搜索的词，或用英语提问：

When did she first walk on Tuesday?
How long did he sit in the afternoon?
How often did he stand up?
What came before eating?
How many steps?</translation>
    </message>
    <message>
        <source>Ask the diary</source>
        <translation>向日记提问</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The first %1 are listed. Name a day to see others.</source>
        <translation>已列出前 %1 项。指定日期可查看其他项。</translation>
    </message>
    <message>
        <source>Send the question to the language model</source>
        <translation>将问题发送给语言模型</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1% worn</source>
        <translation>佩戴 %1%</translation>
    </message>
    <message>
        <source>no daily figures</source>
        <translation>没有每日数据</translation>
    </message>
    <message>
        <source>%1 of %2 days valid</source>
        <translation>%2 天中 %1 天有效</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>已签核</translation>
    </message>
    <message>
        <source>Measuring wear and intensity… %1%</source>
        <translation>正在测量佩戴和强度… %1%</translation>
    </message>
    <message>
        <source>no figures</source>
        <translation>没有数据</translation>
    </message>
    <message>
        <source>%1: there is no signal behind it</source>
        <translation>%1：没有对应的信号</translation>
    </message>
    <message>
        <source>%1: stretch %2 of %3</source>
        <translation>%1：第 %2 段，共 %3 段</translation>
    </message>
    <message>
        <source>written by a person</source>
        <translation>由人工撰写</translation>
    </message>
    <message>
        <source>Check: the classifier says %1</source>
        <translation>请核查：分类器认为是 %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Left empty, the model&apos;s words stand.</source>
        <translation>留空则沿用模型的措辞。</translation>
    </message>
    <message>
        <source>It holds no phrase of the template, so a captioner learns only its words.</source>
        <translation>其中没有模板的短语，因此描述器只学习其用词。</translation>
    </message>
    <message>
        <source>A captioner learns it as: %1.</source>
        <translation>描述器会将其学为：%1。</translation>
    </message>
    <message>
        <source>The diary is on its way. The Jobs panel shows how far it has come.</source>
        <translation>日记正在生成。任务面板显示其进度。</translation>
    </message>
    <message>
        <source>No diary yet. Run a captioner on this recording with Models › Caption.</source>
        <translation>还没有日记。请用 模型 › 描述 对此记录运行描述器。</translation>
    </message>
    <message>
        <source>A simulated recording, told by the model %1. Not reviewed.</source>
        <translation>模拟记录，由模型 %1 叙述。未审核。</translation>
    </message>
    <message>
        <source>Told by the model %1. Not reviewed.</source>
        <translation>由模型 %1 叙述。未审核。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>受试者</translation>
    </message>
    <message>
        <source>Nobody to show.</source>
        <translation>没有可显示的受试者。</translation>
    </message>
    <message>
        <source>Filter by person or status</source>
        <translation>按受试者或状态筛选</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>各小时</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Day by day</source>
        <translation>逐日</translation>
    </message>
    <message>
        <source>No rule raised a flag. Diary › Rules and flags changes them.</source>
        <translation>没有规则触发提示。可在 日记 › 规则和提示 中更改。</translation>
    </message>
    <message>
        <source>Flags (%1)</source>
        <translation>提示（%1）</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>移除提示</translation>
    </message>
    <message>
        <source>Still at a stretch for</source>
        <translation>连续静止达</translation>
    </message>
    <message>
        <source>Walking, in all, for</source>
        <translation>累计步行达</translation>
    </message>
    <message>
        <source>An activity for less than</source>
        <translation>某活动少于</translation>
    </message>
    <message>
        <source>A change from the baseline of</source>
        <translation>偏离基线达</translation>
    </message>
    <message>
        <source>Of what</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Add a flag</source>
        <translation>添加提示</translation>
    </message>
    <message>
        <source>The baseline is the previous visit&apos;s mean, or else the median of three or more other valid days.</source>
        <translation>基线是上次随访的平均值，否则为其他至少三个有效日的中位数。</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The adults&apos; for the placement</source>
        <translation>适用于该佩戴位置的成人预设</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>&amp;Intensity</source>
        <translation>强度(&amp;I)</translation>
    </message>
    <message>
        <source>The &amp;day</source>
        <translation>一天(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Wear in a valid day</source>
        <translation>有效日的佩戴时间(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Valid days in a visit</source>
        <translation>每次随访的有效日(&amp;V)</translation>
    </message>
    <message>
        <source>Shortest &amp;posture</source>
        <translation>最短姿势时长(&amp;P)</translation>
    </message>
    <message>
        <source>Rules and flags</source>
        <translation>规则和提示</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Postures</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>%1 · not reviewed</source>
        <translation>%1 · 未审核</translation>
    </message>
    <message>
        <source>&amp;Pseudonymise</source>
        <translation>假名化(&amp;P)</translation>
    </message>
    <message>
        <source>That replaces the person&apos;s code, shifts the dates by whole weeks, and leaves out names and free text.</source>
        <translation>这会替换受试者编号，将日期平移整数周，并省略姓名和自由文本。</translation>
    </message>
    <message>
        <source>Review status</source>
        <translation>审核状态</translation>
    </message>
    <message>
        <source>By the rules: %1 (%2)</source>
        <translation>按规则：%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>状态(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Write the PDF…</source>
        <translation>生成 PDF…</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reviewer</source>
        <translation>审核者(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sign these figures off</source>
        <translation>签核这些数据(&amp;S)</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>永久清除</translation>
    </message>
    <message>
        <source>This removes the signals, labels, memory, examples in models and history of %1, from the backups too. It cannot be undone, and nor can any earlier step afterwards.</source>
        <translation>这将清除 %1 的信号、标签、记忆、模型样例和历史，备份中的也不例外。此操作无法撤销，此前的步骤之后也无法再撤销。</translation>
    </message>
    <message>
        <source>&amp;Type the person&apos;s code</source>
        <translation>输入受试者编号(&amp;T)</translation>
    </message>
    <message>
        <source>That is not the person&apos;s code.</source>
        <translation>这不是该受试者的编号。</translation>
    </message>
    <message>
        <source>Wait for the jobs to end, or cancel them.</source>
        <translation>请等待任务结束，或取消它们。</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>Bouts need activities whose postures are known. Diary › Rules and flags sets those.</source>
        <translation>分段需要姿势已知的活动。可在 日记 › 规则和提示 中设置。</translation>
    </message>
    <message>
        <source>A change needs valid days in this visit and in an earlier one of the same person.</source>
        <translation>计算变化需要同一受试者在本次和更早的随访中都有有效日。</translation>
    </message>
    <message>
        <source>The stretch before</source>
        <translation>上一时段</translation>
    </message>
    <message>
        <source>The next stretch</source>
        <translation>下一时段</translation>
    </message>
    <message>
        <source>Click a strip, a number or a sentence to see its signal.</source>
        <translation>点击色带、数字或句子可查看其信号。</translation>
    </message>
    <message>
        <source>No activity in the selection waits for a review.</source>
        <translation>所选时段中没有待审核的活动。</translation>
    </message>
    <message>
        <source>By activity</source>
        <translation>按活动</translation>
    </message>
    <message>
        <source>By top group</source>
        <translation>按顶层分组</translation>
    </message>
    <message>
        <source>By group, level %1</source>
        <translation>按第 %1 层分组</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>按强度</translation>
    </message>
    <message>
        <source>Without dates</source>
        <translation>无日期</translation>
    </message>
    <message>
        <source>signed by %1</source>
        <translation>由 %1 签核</translation>
    </message>
    <message>
        <source>changed since it was signed</source>
        <translation>签核后已有变化</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>随访</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>解码</translation>
    </message>
    <message>
        <source>Grounded in the signal</source>
        <translation>以信号为依据</translation>
    </message>
    <message>
        <source>The paper&apos;s, which can invent actions</source>
        <translation>论文方案，可能虚构动作</translation>
    </message>
    <message>
        <source>Re&amp;cipe</source>
        <translation>方案(&amp;C)</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带的</translation>
    </message>
    <message>
        <source>Word by word, greedy</source>
        <translation>逐词，贪心</translation>
    </message>
    <message>
        <source>Word by word, beam search</source>
        <translation>逐词，束搜索</translation>
    </message>
    <message>
        <source>Dec&amp;oding</source>
        <translation>解码(&amp;O)</translation>
    </message>
    <message>
        <source>Also put them to %1 at %2</source>
        <translation>同时向 %2 的 %1 提问</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>Six harmonised activities, from any placement</source>
        <translation>六种统一活动，不限佩戴位置</translation>
    </message>
    <message>
        <source>A network trained here</source>
        <translation>在此训练的网络</translation>
    </message>
    <message>
        <source>Physical features, no training</source>
        <translation>物理特征，无需训练</translation>
    </message>
    <message>
        <source>Mantis-8M, pretrained</source>
        <translation>Mantis-8M，预训练</translation>
    </message>
    <message>
        <source>Mantis V2, pretrained</source>
        <translation>Mantis V2，预训练</translation>
    </message>
    <message>
        <source>&amp;Encoder</source>
        <translation>编码器(&amp;E)</translation>
    </message>
    <message>
        <source>Its &amp;folder</source>
        <translation>其文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>empty for the download of Models › Download Mantis</source>
        <translation>留空则使用 模型 › 下载 Mantis 所下载的文件</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Where unsure, %1</source>
        <translation>不确定时用 %1</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>始终用 %1</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>判定器(&amp;J)</translation>
    </message>
    <message>
        <source>Ten balanced samples of </source>
        <translation>十份均衡样本，每份 </translation>
    </message>
    <message>
        <source>All their windows</source>
        <translation>其全部窗口</translation>
    </message>
    <message>
        <source>Sc&amp;ore</source>
        <translation>评分范围(&amp;O)</translation>
    </message>
    <message>
        <source>Mi&amp;xed test</source>
        <translation>混合测试(&amp;X)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Imports and models run here, while you work on.</source>
        <translation>导入和模型在此运行，您可以继续工作。</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The key was not stored</source>
        <translation>密钥未保存</translation>
    </message>
    <message>
        <source>There is no usable keychain (%1). Set the environment variable KINESCRIBE_LLM_KEY instead.</source>
        <translation>没有可用的钥匙串（%1）。请改为设置环境变量 KINESCRIBE_LLM_KEY。</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>empty for none; such as http://localhost:8080/v1</source>
        <translation>留空表示不使用；如 http://localhost:8080/v1</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>goes to the system&apos;s keychain; empty keeps the one there</source>
        <translation>存入系统钥匙串；留空则保留现有密钥</translation>
    </message>
    <message>
        <source>Calls at &amp;once</source>
        <translation>并发调用数(&amp;O)</translation>
    </message>
    <message>
        <source>Price of a million &amp;prompt tokens</source>
        <translation>每百万输入词元的价格(&amp;P)</translation>
    </message>
    <message>
        <source>Price of a million &amp;completion tokens</source>
        <translation>每百万输出词元的价格(&amp;C)</translation>
    </message>
    <message>
        <source>The most that a &amp;job may cost</source>
        <translation>每个任务的费用上限(&amp;J)</translation>
    </message>
    <message>
        <source>It is asked only when you choose it for a job. It gets names of activities, placements and features, summary numbers, your instructions, the captions that it is to score, and a question that you send it: never samples, people, recordings or times. A message looks like this:</source>
        <translation>只有您为任务选用它时才会调用。它会收到活动、佩戴位置和特征的名称、汇总数字、您的指令、待评分的描述以及您发送的问题，绝不包括采样、受试者、记录或时间。消息示例如下：</translation>
    </message>
    <message>
        <source>An example of what is sent</source>
        <translation>发送内容的示例</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Classifier: names the activity at each moment</source>
        <translation>分类器：给出每一时刻的活动</translation>
    </message>
    <message>
        <source>Captioner: tells the actions in sentences</source>
        <translation>描述器：用句子叙述动作</translation>
    </message>
    <message>
        <source>The open recording</source>
        <translation>当前记录</translation>
    </message>
    <message>
        <source>All of its person&apos;s recordings</source>
        <translation>该受试者的全部记录</translation>
    </message>
    <message>
        <source>Run &amp;on</source>
        <translation>运行对象(&amp;O)</translation>
    </message>
    <message>
        <source>GPU if there is one</source>
        <translation>有 GPU 则用 GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Then &amp;run it on all recordings</source>
        <translation>随后对全部记录运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>This replaces the model of that name.</source>
        <translation>这将替换同名模型。</translation>
    </message>
    <message>
        <source>Nobody has labels yet. Drag across a signal to label it.</source>
        <translation>还没有人有标签。在信号上拖动即可标注。</translation>
    </message>
    <message>
        <source>Learn from these &amp;people</source>
        <translation>用这些受试者训练(&amp;P)</translation>
    </message>
    <message>
        <source>Test on these &amp;people</source>
        <translation>用这些受试者测试(&amp;P)</translation>
    </message>
    <message>
        <source>Stre&amp;ams</source>
        <translation>数据流(&amp;A)</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全部一起</translation>
    </message>
    <message>
        <source>Each in turn, training anew</source>
        <translation>逐人轮流，每次重新训练</translation>
    </message>
    <message>
        <source>&amp;Hold them out</source>
        <translation>留出方式(&amp;H)</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Window or clip</source>
        <translation>窗口或片段(&amp;W)</translation>
    </message>
    <message>
        <source>By the amount of data</source>
        <translation>按数据量</translation>
    </message>
    <message>
        <source>Training &amp;steps</source>
        <translation>训练步数(&amp;S)</translation>
    </message>
    <message>
        <source>A new one, trained on everyone else</source>
        <translation>用其余所有人训练的新模型</translation>
    </message>
    <message>
        <source>Tick at least one person.</source>
        <translation>请至少勾选一位受试者。</translation>
    </message>
    <message>
        <source>Tick at least one stream.</source>
        <translation>请至少勾选一个数据流。</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%1, a %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The file holds the model, the activities, the caption template, and a card of its data and scores. It holds no person&apos;s code, memory or signal. Your names of activities and your template go as they are.</source>
        <translation>文件包含模型、活动、描述模板及其数据和得分的说明卡，不含任何受试者的编号、记忆或信号。您的活动名称和模板将原样包含在内。</translation>
    </message>
    <message>
        <source>Kinescribe model (*.ksmodel)</source>
        <translation>Kinescribe 模型 (*.ksmodel)</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Simulated data: %1</source>
        <translation>模拟数据：%1</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>No model has run yet. Begin with Models › Train.</source>
        <translation>还没有运行过模型。请从 模型 › 训练 开始。</translation>
    </message>
    <message>
        <source>Study the captioner</source>
        <translation>研究描述器</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>变化因素</translation>
    </message>
    <message>
        <source>The parts of its encoder</source>
        <translation>其编码器的各部件</translation>
    </message>
    <message>
        <source>The devices and links</source>
        <translation>设备和链路</translation>
    </message>
    <message>
        <source>The length of a clip</source>
        <translation>片段长度</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>全部三项</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>变化因素(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Test people</source>
        <translation>测试受试者(&amp;T)</translation>
    </message>
    <message>
        <source>such as 2, 4; empty for the published split</source>
        <translation>如 2, 4；留空则用已发布的划分</translation>
    </message>
    <message>
        <source>Each variation trains a model of its own. The scores appear in the Experiments panel.</source>
        <translation>每种变化都会训练各自的模型。得分显示在实验面板中。</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>No training yet</source>
        <translation>还没有训练</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Begin with Models › Train.</source>
        <translation>请从 模型 › 训练 开始。</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>未完成。</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Import a tree (.ttl, .json or .txt)</source>
        <translation>导入活动树（.ttl、.json 或 .txt）</translation>
    </message>
    <message>
        <source>Imported tree</source>
        <translation>导入的树</translation>
    </message>
    <message>
        <source>Activities are matched by name.</source>
        <translation>活动按名称匹配。</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>SKOS and OWL in Turtle (*.ttl)</source>
        <translation>Turtle 格式的 SKOS 和 OWL (*.ttl)</translation>
    </message>
    <message>
        <source>Indented text (*.txt)</source>
        <translation>缩进文本 (*.txt)</translation>
    </message>
    <message>
        <source>New activity</source>
        <translation>新活动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Rename &quot;%1&quot;</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Reword &quot;%1&quot;</source>
        <translation>改写“%1”</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot;</source>
        <translation>移动“%1”</translation>
    </message>
    <message>
        <source>No activities yet. Add one, or import a labelled data set.</source>
        <translation>还没有活动。请添加一个，或导入带标签的数据集。</translation>
    </message>
    <message>
        <source>The labels affected</source>
        <translation>受影响的标签</translation>
    </message>
    <message>
        <source>%1, person %2: %3 (%4)</source>
        <translation>%1，受试者 %2：%3（%4）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) will follow, and so will memory and trained models.</source>
        <translation>
            <numerusform>%Ln 个标签将随之更改，记忆和已训练的模型也一样。</numerusform>
        </translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Rename an activity</source>
        <translation>重命名活动</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Merge an activity</source>
        <translation>合并活动</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>并入</translation>
    </message>
    <message>
        <source>Choose an activity</source>
        <translation>选择活动</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>并入(&amp;I)</translation>
    </message>
    <message>
        <source>Merge &quot;%1&quot; into &quot;%2&quot;</source>
        <translation>将“%1”并入“%2”</translation>
    </message>
    <message>
        <source>Split an activity</source>
        <translation>拆分活动</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split from</source>
        <translation>拆分自</translation>
    </message>
    <message>
        <source>&amp;New activity</source>
        <translation>新活动(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>Select those of its %Ln label(s) that the new activity takes. The others go to the review queue.</source>
        <translation>
            <numerusform>请从其 %Ln 个标签中选出归新活动的。其余的将进入审核队列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Split &quot;%1&quot;</source>
        <translation>拆分“%1”</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>采用</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>No label changes, and the present tree is kept as a version.</source>
        <translation>标签不会改变，当前的树将保留为一个版本。</translation>
    </message>
    <message>
        <source>Adopt a tree</source>
        <translation>采用活动树</translation>
    </message>
    <message>
        <source>Versions of the tree</source>
        <translation>活动树的版本</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>自该版本以来的更改</translation>
    </message>
    <message>
        <source>Keep the present tree as a version</source>
        <translation>将当前的树保留为一个版本</translation>
    </message>
    <message>
        <source>Every run and label keeps the tree that it saw. Choose a version to see what has changed since. Restoring it does not undo a merge of labels.</source>
        <translation>每次运行和每个标签都保留当时的树。选择一个版本可查看此后的更改。恢复版本不会撤销标签的合并。</translation>
    </message>
    <message>
        <source>Version %1, %2, %3, %4</source>
        <translation>版本 %1，%2，%3，%4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no version yet.</source>
        <translation>还没有版本。</translation>
    </message>
    <message>
        <source>Restore version %1</source>
        <translation>恢复版本 %1</translation>
    </message>
    <message>
        <source>No classifier yet. Train one with Models › Train.</source>
        <translation>还没有分类器。请用 模型 › 训练 训练一个。</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决策</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation>添加特征</translation>
    </message>
    <message>
        <source>search the library, such as &quot;gyro entropy&quot;</source>
        <translation>搜索特征库，如“gyro entropy”</translation>
    </message>
    <message>
        <source>The decision&apos;s features</source>
        <translation>此决策的特征</translation>
    </message>
    <message>
        <source>Search the library again</source>
        <translation>重新搜索特征库</translation>
    </message>
    <message>
        <source>Ask the language model</source>
        <translation>询问语言模型</translation>
    </message>
    <message>
        <source>Change an instruction</source>
        <translation>更改指令</translation>
    </message>
    <message>
        <source>Search for features again</source>
        <translation>重新搜索特征</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>These were set by hand or by a language model.</source>
        <translation>这些特征由人工或语言模型设定。</translation>
    </message>
    <message numerus="yes">
        <source>The library search chose these in %n round(s).</source>
        <translation>
            <numerusform>特征库搜索经 %n 轮选出了这些特征。</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a decision&apos;s features</source>
        <translation>更改决策的特征</translation>
    </message>
    <message>
        <source>Take the language model&apos;s features</source>
        <translation>采用语言模型的特征</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>None has been evaluated yet. Begin with Models › Evaluate.</source>
        <translation>还没有评估过。请从 模型 › 评估 开始。</translation>
    </message>
    <message>
        <source>Kind of model</source>
        <translation>模型类型</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Captioners</source>
        <translation>描述器</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Map of the embeddings</source>
        <translation>嵌入分布图</translation>
    </message>
    <message>
        <source>Near points have like embeddings (t-SNE). A ring marks a wrong prediction. Draw around points to see their signals.</source>
        <translation>相近的点嵌入相似（t-SNE）。圆圈表示预测错误。圈选一些点可查看其信号。</translation>
    </message>
    <message>
        <source>Whose windows</source>
        <translation>窗口来源</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>占行的百分比</translation>
    </message>
    <message>
        <source>% of column</source>
        <translation>占列的百分比</translation>
    </message>
    <message>
        <source>% of total</source>
        <translation>占总数的百分比</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Proposed tree</source>
        <translation>建议的树</translation>
    </message>
    <message>
        <source>It groups the activities that flat retrieval takes for each other among the source people.</source>
        <translation>它把扁平检索在源受试者中相互混淆的活动归为一组。</translation>
    </message>
    <message>
        <source>confusions</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Source people, with this tree</source>
        <translation>源受试者，使用此树</translation>
    </message>
    <message>
        <source>Source people, flat retrieval alone</source>
        <translation>源受试者，仅扁平检索</translation>
    </message>
    <message>
        <source>%1 Only the source people&apos;s matrix can shape the tree.</source>
        <translation>%1 只有源受试者的矩阵可用于调整活动树。</translation>
    </message>
    <message>
        <source>%1 (all)</source>
        <translation>%1（全部）</translation>
    </message>
    <message>
        <source>Group activities</source>
        <translation>将活动分组</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Group as &quot;%1&quot;</source>
        <translation>归为“%1”</translation>
    </message>
    <message>
        <source>Confusion matrix: true activities in rows, predicted ones in columns</source>
        <translation>混淆矩阵：行为真实活动，列为预测活动</translation>
    </message>
    <message>
        <source>Predicted →
True ↓</source>
        <translation>预测 →
真实 ↓</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>记忆条目</translation>
    </message>
    <message>
        <source>Nothing is remembered of this person yet. Classifying their recordings fills the memory.</source>
        <translation>还没有关于此人的记忆。对其记录分类即可形成记忆。</translation>
    </message>
    <message>
        <source>Person %1: %2 confirmed by a label, %3 passed by the gate.</source>
        <translation>受试者 %1：%2 条经标签确认，%3 条通过门控。</translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1，已确认</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>No classifier</source>
        <translation>没有分类器</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>%1 of neighbours</source>
        <translation>近邻的 %1</translation>
    </message>
    <message>
        <source>Windows like it</source>
        <translation>相似的窗口</translation>
    </message>
    <message>
        <source>The steps down the tree</source>
        <translation>沿树向下的各步</translation>
    </message>
    <message>
        <source>Option or feature</source>
        <translation>选项或特征</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>The nearest windows at the chosen step: this person&apos;s, then other people&apos;s</source>
        <translation>所选步骤处最近的窗口：先是此人的，再是其他人的</translation>
    </message>
    <message>
        <source>Click a prediction in the timeline, or a window of the matrix, to see how the classifier decides it.</source>
        <translation>点击时间轴中的预测或矩阵中的窗口，可查看分类器如何判断。</translation>
    </message>
    <message>
        <source>%1 is unlike all examples: %2</source>
        <translation>%1 与所有样例都不像：%2</translation>
    </message>
    <message>
        <source>%1, judged now: %2</source>
        <translation>%1，当前判断：%2</translation>
    </message>
    <message>
        <source>%1, remembered</source>
        <translation>%1，已记住</translation>
    </message>
    <message>
        <source>not in this study</source>
        <translation>不在本研究中</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Add a file or a folder.</source>
        <translation>请添加文件或文件夹。</translation>
    </message>
    <message>
        <source>Answer the question above first.</source>
        <translation>请先回答上面的问题。</translation>
    </message>
    <message>
        <source>Device files, captures, tables, or a data set&apos;s folder or archive. A table with the columns start, end and activity labels the open recording.</source>
        <translation>设备文件、抓包、表格，或数据集的文件夹或压缩包。含 start、end 和 activity 列的表格将标注当前记录。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>首个值</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>&amp;Time in</source>
        <translation>时间单位(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Acceleration in</source>
        <translation>加速度单位(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;otation in</source>
        <translation>角速度单位(&amp;O)</translation>
    </message>
    <message>
        <source>Wi-Fi &amp;chip</source>
        <translation>Wi-Fi 芯片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Person</source>
        <translation>受试者(&amp;P)</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>P&amp;lacement</source>
        <translation>佩戴位置(&amp;L)</translation>
    </message>
    <message>
        <source>for timestamps without one, such as Europe/Berlin</source>
        <translation>用于不带时区的时间戳，如 Asia/Shanghai</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>from the time column</source>
        <translation>来自时间列</translation>
    </message>
    <message>
        <source>Sampling &amp;rate</source>
        <translation>采样率(&amp;R)</translation>
    </message>
    <message>
        <source>Load a profile…</source>
        <translation>载入配置…</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>载入配置</translation>
    </message>
    <message>
        <source>Save as a profile…</source>
        <translation>保存为配置…</translation>
    </message>
    <message>
        <source>Import profile (*.json)</source>
        <translation>导入配置 (*.json)</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1 的用途</translation>
    </message>
    <message>
        <source>all without a role</source>
        <translation>所有未指定用途的列</translation>
    </message>
    <message>
        <source>Ready to import.</source>
        <translation>可以导入。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln file(s)</source>
        <translation>
            <numerusform>导入 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Get a public data set</source>
        <translation>获取公开数据集</translation>
    </message>
    <message>
        <source>Download and import</source>
        <translation>下载并导入</translation>
    </message>
    <message>
        <source>&amp;Data set</source>
        <translation>数据集(&amp;D)</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>No recordings to show.</source>
        <translation>没有可显示的记录。</translation>
    </message>
    <message>
        <source>Filter by name or person</source>
        <translation>按名称或受试者筛选</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>受试者 %1</translation>
    </message>
    <message>
        <source>Recording properties</source>
        <translation>记录属性</translation>
    </message>
    <message>
        <source>the recording has no wall-clock time</source>
        <translation>该记录没有实际时间</translation>
    </message>
    <message>
        <source>Wi-Fi link</source>
        <translation>Wi-Fi 链路</translation>
    </message>
    <message>
        <source>acceleration by frequency (Hz), dB</source>
        <translation>各频率（Hz）的加速度，dB</translation>
    </message>
    <message>
        <source>Doppler shift (Hz), dB</source>
        <translation>多普勒频移（Hz），dB</translation>
    </message>
    <message>
        <source>cleaned phase by subcarrier, rad</source>
        <translation>各子载波的校正相位，rad</translation>
    </message>
    <message>
        <source>Wi-Fi amplitude by subcarrier</source>
        <translation>各子载波的 Wi-Fi 幅度</translation>
    </message>
    <message>
        <source>%1 Hz: %2</source>
        <translation>%1 Hz：%2</translation>
    </message>
    <message>
        <source>subcarrier %1: %2</source>
        <translation>子载波 %1：%2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>New tier</source>
        <translation>新标注层</translation>
    </message>
    <message>
        <source>Activities, one at a time</source>
        <translation>活动，互不重叠</translation>
    </message>
    <message>
        <source>Activities that may overlap</source>
        <translation>活动，可以重叠</translation>
    </message>
    <message>
        <source>Point events</source>
        <translation>时间点事件</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>Captions, one at a time</source>
        <translation>描述，互不重叠</translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation>内容(&amp;H)</translation>
    </message>
    <message>
        <source>Add the tier &quot;%1&quot;</source>
        <translation>添加标注层“%1”</translation>
    </message>
    <message>
        <source>New activity…</source>
        <translation>新活动…</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>删除标签</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot;</source>
        <translation>写入“%1”</translation>
    </message>
    <message>
        <source>Delete the label &quot;%1&quot;</source>
        <translation>删除标签“%1”</translation>
    </message>
    <message>
        <source>Resize the label &quot;%1&quot;</source>
        <translation>调整标签“%1”的范围</translation>
    </message>
    <message>
        <source>Split the label &quot;%1&quot;</source>
        <translation>拆分标签“%1”</translation>
    </message>
    <message>
        <source>Join the label &quot;%1&quot; with the next</source>
        <translation>将标签“%1”与下一个连接</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Drag across the signal to label it</source>
        <translation>在信号上拖动即可标注</translation>
    </message>
    <message>
        <source>Not classified yet</source>
        <translation>尚未分类</translation>
    </message>
    <message>
        <source>Not captioned yet</source>
        <translation>尚未描述</translation>
    </message>
    <message>
        <source>%1, accepted unseen</source>
        <translation>%1，未查看即接受</translation>
    </message>
    <message>
        <source>%1, imported</source>
        <translation>%1，已导入</translation>
    </message>
    <message>
        <source>Overview of the whole recording</source>
        <translation>整条记录的概览</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Kinescribe generated this recording. No person was measured.</source>
        <translation>此记录由 Kinescribe 生成，并非对真人的测量。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>from %1, %2 (%3)</source>
        <translation>自 %1 %2 起（%3）</translation>
    </message>
    <message>
        <source>no wall-clock time</source>
        <translation>没有实际时间</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>magnitude of acceleration, m/s²</source>
        <translation>加速度大小，m/s²</translation>
    </message>
    <message>
        <source>amplitude of subcarriers</source>
        <translation>子载波幅度</translation>
    </message>
    <message>
        <source>packets a second</source>
        <translation>每秒数据包数</translation>
    </message>
    <message>
        <source>acceleration, m/s²</source>
        <translation>加速度，m/s²</translation>
    </message>
    <message>
        <source>rotation, rad/s</source>
        <translation>角速度，rad/s</translation>
    </message>
    <message>
        <source>Zoom in to %1 to see this view.</source>
        <translation>放大到 %1 以内可查看此视图。</translation>
    </message>
    <message>
        <source>device asleep</source>
        <translation>设备休眠</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1，已滤波</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Name one to three subcarriers by their numbers, such as 5, 15, 25.</source>
        <translation>请按编号指定一到三个子载波，如 5, 15, 25。</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>各轴</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>合成大小</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>频谱图</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>Cleaned phase</source>
        <translation>校正相位</translation>
    </message>
    <message>
        <source>Doppler spectrogram</source>
        <translation>多普勒频谱图</translation>
    </message>
    <message>
        <source>Single subcarriers</source>
        <translation>单个子载波</translation>
    </message>
    <message>
        <source>Packet rate</source>
        <translation>数据包速率</translation>
    </message>
    <message>
        <source>Views and filters</source>
        <translation>视图和滤波</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>&amp;Subcarriers</source>
        <translation>子载波(&amp;S)</translation>
    </message>
    <message>
        <source>Devices and links</source>
        <translation>设备和链路</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>Remove outliers (Hampel)</source>
        <translation>去除离群值（Hampel）</translation>
    </message>
    <message>
        <source>Pass &amp;from</source>
        <translation>通带下限(&amp;F)</translation>
    </message>
    <message>
        <source>Pass up &amp;to</source>
        <translation>通带上限(&amp;T)</translation>
    </message>
    <message>
        <source>Filters change only what you see. The study and the models keep the signal as it was recorded.</source>
        <translation>滤波只改变显示效果。研究和模型仍使用原始记录的信号。</translation>
    </message>
    <message>
        <source>The band must end above where it starts.</source>
        <translation>通带上限必须高于下限。</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>It applies from the next start. The diary&apos;s sentences follow the study&apos;s template.</source>
        <translation>下次启动时生效。日记的句子遵循研究的模板。</translation>
    </message>
    <message>
        <source>About Kinescribe</source>
        <translation>关于 Kinescribe</translation>
    </message>
    <message>
        <source>Kinescribe %1

Free software under the GNU General Public License, version 3 or later. It is not a medical device.</source>
        <translation>Kinescribe %1

依据 GNU 通用公共许可证第 3 版或更高版本发布的自由软件。它不是医疗器械。

中文界面为机器翻译。</translation>
    </message>
    <message>
        <source>The study is read-only. You can look at it and export from it.</source>
        <translation>研究为只读。您可以查看和导出。</translation>
    </message>
    <message>
        <source>Its last sound backup is from %1, and lacks later edits. The damaged file is kept.</source>
        <translation>最近的完好备份来自 %1，不含此后的编辑。损坏的文件会被保留。</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新研究</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>任务正在运行</translation>
    </message>
    <message>
        <source>Closing the study stops its jobs. Your edits and all finished results are saved.</source>
        <translation>关闭研究会停止其任务。您的编辑和所有已完成的结果均已保存。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Simulate five people&apos;s sessions</source>
        <translation>模拟五个人的测试</translation>
    </message>
    <message>
        <source>Simulate three days at home</source>
        <translation>模拟居家三天</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>Studies that you open are listed here.</source>
        <translation>您打开过的研究会列在这里。</translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or draw around points of the map, to see their windows here.</source>
        <translation>选择矩阵的单元格，或在分布图上圈选一些点，即可在此查看其窗口。</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>还没有记录</translation>
    </message>
    <message>
        <source>Drop a device&apos;s file, a Wi-Fi capture, a table or a data set on this window.</source>
        <translation>请将设备文件、Wi-Fi 抓包、表格或数据集拖到此窗口上。</translation>
    </message>
    <message>
        <source>The activity that a drag labels</source>
        <translation>拖动时所标注的活动</translation>
    </message>
    <message>
        <source>Ask each time</source>
        <translation>每次询问</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Label with</source>
        <translation>标注为</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>未导入任何内容。%1</translation>
    </message>
    <message>
        <source>Import with options…</source>
        <translation>带选项导入…</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Note: %1
</source>
        <translation>注意：%1
</translation>
    </message>
    <message>
        <source>Note: this is the last of %1 visits. --visit chooses another.
</source>
        <translation>注意：这是 %1 次随访中的最后一次。可用 --visit 选择其他随访。
</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>It holds more than %1 numbers. Split it, or save it as a table.</source>
        <translation>其中的数字超过 %1 个。请拆分文件，或另存为表格。</translation>
    </message>
    <message>
        <source>The time goes back by %1 and runs over the same stretch again. Split the file there, or sort it by time.</source>
        <translation>时间倒退了 %1，并再次经过同一时段。请在该处拆分文件，或按时间排序。</translation>
    </message>
    <message>
        <source>The label column has more than %1 different values. Is it one?</source>
        <translation>标签列有超过 %1 个不同的值。它确实是标签列吗？</translation>
    </message>
    <message>
        <source>CUDA is not available: %1.</source>
        <translation>CUDA 不可用：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>CC BY 4.0 at the UCI Machine Learning Repository.</source>
        <translation>UCI Machine Learning Repository 标明为 CC BY 4.0。</translation>
    </message>
    <message>
        <source>Its own README forbids commercial use.</source>
        <translation>其自带的 README 禁止商业使用。</translation>
    </message>
    <message>
        <source>The authors state no licence, and ask to be cited.</source>
        <translation>作者未声明许可，并要求引用。</translation>
    </message>
    <message>
        <source>30 people, a phone at the waist: six activities and the transitions between postures</source>
        <translation>30 人，腰部一部手机：六种活动及姿势之间的转换</translation>
    </message>
    <message>
        <source>The experiment of HAPT, cut into windows of six activities</source>
        <translation>HAPT 的实验，切分为六种活动的窗口</translation>
    </message>
    <message>
        <source>8 people, five sensors: 19 daily and sports activities</source>
        <translation>8 人，五个传感器：19 种日常和体育活动</translation>
    </message>
    <message>
        <source>14 people, a sensor at the hip: 12 activities</source>
        <translation>14 人，髋部一个传感器：12 种活动</translation>
    </message>
    <message>
        <source>51 people, a watch: 18 activities</source>
        <translation>51 人，一块手表：18 种活动</translation>
    </message>
    <message>
        <source>9 people, sensors at the wrist, chest and ankle: 12 activities</source>
        <translation>9 人，手腕、胸部和脚踝的传感器：12 种活动</translation>
    </message>
    <message>
        <source>10 people, sensors at the chest, wrist and ankle: 12 activities</source>
        <translation>10 人，胸部、手腕和脚踝的传感器：12 种活动</translation>
    </message>
    <message>
        <source>4 people, five sensors in a jacket: four modes of locomotion</source>
        <translation>4 人，夹克中的五个传感器：四种移动方式</translation>
    </message>
    <message>
        <source>10 people, five phones: seven activities</source>
        <translation>10 人，五部手机：七种活动</translation>
    </message>
    <message>
        <source>Caption</source>
        <comment>the verb</comment>
        <translation>生成描述</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the verb</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>This run trained no network, so it has no curve.</source>
        <translation>此次运行未训练网络，因此没有曲线。</translation>
    </message>
    <message>
        <source>The day that follows &quot;%1&quot; is unclear. Write a date as 3 March or 2026-03-03.</source>
        <translation>“%1”之后的日期不明确。请将日期写成 3 March 或 2026-03-03。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>an exported model, or none for only wear and intensity (default: the built-in model)</source>
        <translation>导出的模型；none 表示只计算佩戴和强度（默认：内置模型）</translation>
    </message>
    <message>
        <source>Placement of %1: %2
</source>
        <translation>%1 的佩戴位置：%2
</translation>
    </message>
    <message>
        <source>lying, sitting, sedentary, standing, walking, upright, changing or unknown</source>
        <translation>lying、sitting、sedentary、standing、walking、upright、changing 或 unknown</translation>
    </message>
    <message>
        <source>one of the study&apos;s models (default: the built-in model)</source>
        <translation>研究中的某个模型（默认：内置模型）</translation>
    </message>
    <message>
        <source>--mark requires --from.</source>
        <translation>--mark 需要 --from。</translation>
    </message>
    <message>
        <source>--mark unchanged requires --to.</source>
        <translation>--mark unchanged 需要 --to。</translation>
    </message>
    <message>
        <source>From (s)</source>
        <translation>起（秒）</translation>
    </message>
    <message>
        <source>To (s)</source>
        <translation>止（秒）</translation>
    </message>
    <message>
        <source>Upright axis from</source>
        <translation>竖直轴来源</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>转动角度</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>时段 %1</translation>
    </message>
    <message>
        <source>Mark %1: %2</source>
        <translation>标记 %1：%2</translation>
    </message>
    <message>
        <source>--from and --to require --mark.</source>
        <translation>--from 和 --to 需要 --mark。</translation>
    </message>
    <message>
        <source>Change the orientation marks</source>
        <translation>更改朝向标记</translation>
    </message>
    <message>
        <source>The built-in model has not run on &quot;%1&quot;. Run kinescribe-cli classify first.</source>
        <translation>内置模型尚未在“%1”上运行。请先运行 kinescribe-cli classify。</translation>
    </message>
    <message>
        <source>Show or correct the built-in model&apos;s placement and wear periods. A change runs the model again.</source>
        <translation>显示或更正内置模型的佩戴位置和佩戴时段。更改后模型会重新运行。</translation>
    </message>
    <message>
        <source>remounted, unchanged, or a known posture: standing, sitting or lying</source>
        <translation>remounted、unchanged，或已知姿势：standing、sitting 或 lying</translation>
    </message>
    <message>
        <source>the start of the mark, in seconds from the start of the recording</source>
        <translation>标记的起点，自记录开始起的秒数</translation>
    </message>
    <message>
        <source>its end (default: 5 s later; unchanged requires it)</source>
        <translation>标记的终点（默认：5 秒之后；unchanged 必须给出）</translation>
    </message>
    <message>
        <source>delete the mark with that id</source>
        <translation>删除具有该 ID 的标记</translation>
    </message>
    <message>
        <source>a trained classifier (default for why and memory: the built-in model)</source>
        <translation>已训练的分类器（why 和 memory 默认使用内置模型）</translation>
    </message>
    <message>
        <source>%1: not known.</source>
        <translation>%1：未知。</translation>
    </message>
    <message>
        <source>For %1 the activity is known only as &quot;%2&quot;, which may include it.</source>
        <translation>有 %1 的活动只知道是“%2”，其中可能包含该活动。</translation>
    </message>
    <message>
        <source>Figures that need postures are not known where the model is unsure of over a tenth of the worn time.</source>
        <translation>模型对超过十分之一的佩戴时间不确定时，依赖姿势的数据未知。</translation>
    </message>
    <message>
        <source>Time in bed, and sedentary time, bouts and breaks outside the bed, are not known where the model cannot tell lying from sitting, as at the wrist and the thigh. Labelling the nights as lying makes them known.</source>
        <translation>模型无法区分躺卧和坐时（如在手腕和大腿处），卧床时间以及床外的久坐时间、久坐段和中断次数均未知。将夜间标注为躺卧后即可得出。</translation>
    </message>
    <message>
        <source>Sit-to-stands and sedentary breaks are not known from a sensor on the wrist.</source>
        <translation>手腕上的传感器无法得出坐站转换次数和久坐中断次数。</translation>
    </message>
    <message>
        <source>Walking and steps are not known where standing is not told from walking for over a tenth of the worn time.</source>
        <translation>超过十分之一的佩戴时间无法区分站立和步行时，步行和步数未知。</translation>
    </message>
    <message>
        <source>the model is unsure of over 10% of too many valid days</source>
        <translation>模型在过多的有效日中对超过 10% 的时间不确定</translation>
    </message>
    <message>
        <source>the placement is an uncertain guess</source>
        <translation>佩戴位置是不确定的推测</translation>
    </message>
    <message>
        <source>sitting or lying</source>
        <translation>坐或躺卧</translation>
    </message>
    <message>
        <source>standing or walking</source>
        <translation>站立或步行</translation>
    </message>
    <message>
        <source>The built-in model cannot read &quot;%1&quot;: its mean acceleration is outside 0.6 to 3 g, so the unit is wrong or gravity was removed.</source>
        <translation>内置模型无法读取“%1”：其平均加速度不在 0.6 到 3 g 之间，说明单位有误或重力已被去除。</translation>
    </message>
    <message>
        <source>%1: probability %2%.</source>
        <translation>%1：概率 %2%。</translation>
    </message>
    <message>
        <source>A sensor on the wrist or the thigh cannot tell lying from sitting.</source>
        <translation>手腕或大腿上的传感器无法区分躺卧和坐。</translation>
    </message>
    <message>
        <source>This wear period has no walking, so the upright axis is unknown. Mark a known posture.</source>
        <translation>该佩戴时段没有步行，因此竖直轴未知。请标记一个已知姿势。</translation>
    </message>
    <message>
        <source>No option is clearly ahead: the likeliest, %1, has %2%.</source>
        <translation>没有明显领先的选项：最可能的 %1 为 %2%。</translation>
    </message>
    <message>
        <source>There is no signal from a worn sensor at %1.</source>
        <translation>%1 处没有已佩戴传感器的信号。</translation>
    </message>
    <message numerus="yes">
        <source>The placement of %Ln recording(s) is a guess. Name it to be sure.</source>
        <translation>
            <numerusform>%Ln 条记录的佩戴位置是推测的。请指明以确保准确。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Postures are unknown in a wear period without walking in %Ln recording(s), such as &quot;%1&quot;. Mark a known posture there.</source>
        <translation>
            <numerusform>%Ln 条记录（如“%1”）中有不含步行的佩戴时段，其姿势未知。请在那里标记一个已知姿势。</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a model of the study&apos;s own. The built-in model only classifies, captions and explains.</source>
        <translation>这需要研究自己的模型。内置模型只能分类、描述和解释。</translation>
    </message>
    <message>
        <source>The built-in model takes no step, decoding, preset or judge. Name one of the study&apos;s models.</source>
        <translation>内置模型不接受步长、解码方式、预设或判定器。请指定研究中的某个模型。</translation>
    </message>
    <message>
        <source>Kinescribe&apos;s built-in model found its activities, for the placement %1.</source>
        <translation>其活动由 Kinescribe 的内置模型识别，佩戴位置为%1。</translation>
    </message>
    <message>
        <source>The model guessed the placement from the signal, and nobody has confirmed it.</source>
        <translation>佩戴位置由模型根据信号推测，尚无人确认。</translation>
    </message>
    <message numerus="yes">
        <source>The sensor kept its orientation within each of %Ln wear period(s).</source>
        <translation>
            <numerusform>共有 %Ln 个佩戴时段，传感器在每个时段内保持朝向不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>In a period without walking or a known posture there is no upright axis, and the model is unsure of the posture.</source>
        <translation>在没有步行或已知姿势的时段中没有竖直轴，模型对姿势不确定。</translation>
    </message>
    <message>
        <source>Where the signal does not tell activities apart, the model names their group.</source>
        <translation>信号无法区分活动时，模型给出它们所属的组。</translation>
    </message>
    <message>
        <source>With the built-in model, a sit-to-stand is any change from sitting or lying to standing or walking.</source>
        <translation>使用内置模型时，任何从坐或躺卧到站立或步行的变化都计为一次坐站转换。</translation>
    </message>
    <message>
        <source>%1 (a guess, %2% confidence)</source>
        <translation>%1（推测，置信度 %2%）</translation>
    </message>
    <message>
        <source>no axis</source>
        <translation>无竖直轴</translation>
    </message>
    <message>
        <source>a known posture</source>
        <translation>已知姿势</translation>
    </message>
    <message>
        <source>put back</source>
        <translation>重新佩戴</translation>
    </message>
    <message>
        <source>did not move</source>
        <translation>未移动</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>标记：%1</translation>
    </message>
    <message>
        <source>Wear periods</source>
        <translation>佩戴时段</translation>
    </message>
    <message>
        <source>wrist</source>
        <translation>手腕</translation>
    </message>
    <message>
        <source>left wrist</source>
        <translation>左手腕</translation>
    </message>
    <message>
        <source>right wrist</source>
        <translation>右手腕</translation>
    </message>
    <message>
        <source>waist</source>
        <translation>腰部</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>髋部</translation>
    </message>
    <message>
        <source>left hip</source>
        <translation>左髋</translation>
    </message>
    <message>
        <source>right hip</source>
        <translation>右髋</translation>
    </message>
    <message>
        <source>lower back</source>
        <translation>下背部</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>trunk</source>
        <translation>躯干</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>大腿</translation>
    </message>
    <message>
        <source>left thigh</source>
        <translation>左大腿</translation>
    </message>
    <message>
        <source>right thigh</source>
        <translation>右大腿</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>裤袋</translation>
    </message>
    <message>
        <source>left pocket</source>
        <translation>左裤袋</translation>
    </message>
    <message>
        <source>right pocket</source>
        <translation>右裤袋</translation>
    </message>
    <message>
        <source>its rate is %1 Hz, and the model needs 12.5 Hz or more</source>
        <translation>其采样率为 %1 Hz，而模型需要 12.5 Hz 或以上</translation>
    </message>
    <message>
        <source>gravity was removed from its acceleration</source>
        <translation>其加速度中的重力已被去除</translation>
    </message>
    <message>
        <source>its placement is &quot;%1&quot;, and the model supports the wrist, waist, hip, lower back, chest, thigh and pocket</source>
        <translation>其佩戴位置为“%1”，而模型支持手腕、腰部、髋部、下背部、胸部、大腿和裤袋</translation>
    </message>
    <message>
        <source>it has no accelerometer</source>
        <translation>它没有加速度计</translation>
    </message>
    <message>
        <source>The built-in model cannot read &quot;%1&quot;: %2.</source>
        <translation>内置模型无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>The mark from %1 s to %2 s must be a non-empty interval within the recording (0 to %3 s).</source>
        <translation>从 %1 秒到 %2 秒的标记必须是记录范围（0 到 %3 秒）内的非空区间。</translation>
    </message>
    <message>
        <source>The recording has no orientation mark with the id %1.</source>
        <translation>该记录没有 ID 为 %1 的朝向标记。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is reserved for the built-in model. Choose another name.</source>
        <translation>名称“%1”已保留给内置模型。请选择其他名称。</translation>
    </message>
    <message>
        <source>Confirm or correct the p&amp;lacement…</source>
        <translation>确认或更正佩戴位置(&amp;L)…</translation>
    </message>
    <message>
        <source>Show the wear per&amp;iods</source>
        <translation>显示佩戴时段(&amp;I)</translation>
    </message>
    <message>
        <source>The sensor was put &amp;back here</source>
        <translation>传感器在此处重新佩戴(&amp;B)</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>重新佩戴</translation>
    </message>
    <message>
        <source>The sensor did not &amp;move here</source>
        <translation>传感器在此处未移动(&amp;M)</translation>
    </message>
    <message>
        <source>Did not move</source>
        <translation>未移动</translation>
    </message>
    <message>
        <source>Known posture here: standing</source>
        <translation>此处的已知姿势：站立</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站立</translation>
    </message>
    <message>
        <source>Known posture here: sitting</source>
        <translation>此处的已知姿势：坐</translation>
    </message>
    <message>
        <source>Sitting</source>
        <translation>坐</translation>
    </message>
    <message>
        <source>Known posture here: lying</source>
        <translation>此处的已知姿势：躺卧</translation>
    </message>
    <message>
        <source>Lying</source>
        <translation>躺卧</translation>
    </message>
    <message>
        <source>Remove the orientation marks in the selection</source>
        <translation>移除所选时段中的朝向标记</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>移除标记</translation>
    </message>
    <message>
        <source>Save the report as P&amp;DF…</source>
        <translation>将报告保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>保存 PDF…</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>签核…</translation>
    </message>
    <message>
        <source>The built-in model can find the activities.</source>
        <translation>内置模型可以识别活动。</translation>
    </message>
    <message>
        <source>%1 Drop a colleague&apos;s model file on the window, or label some signal and train one.</source>
        <translation>%1 请将同事的模型文件拖到窗口上，或标注一些信号后训练一个模型。</translation>
    </message>
    <message>
        <source>Choose or type a placement.</source>
        <translation>请选择或输入佩戴位置。</translation>
    </message>
    <message>
        <source>The recording has been removed.</source>
        <translation>该记录已被移除。</translation>
    </message>
    <message>
        <source>Placement: %1.</source>
        <translation>佩戴位置：%1。</translation>
    </message>
    <message>
        <source>Placement of %1: %2.</source>
        <translation>%1 的佩戴位置：%2。</translation>
    </message>
    <message>
        <source>Open a recording that has an accelerometer.</source>
        <translation>请打开一条含有加速度计的记录。</translation>
    </message>
    <message>
        <source>Mark the selection:</source>
        <translation>标记所选时段：</translation>
    </message>
    <message>
        <source>Wear periods appear once the built-in model has found the activities.</source>
        <translation>内置模型识别出活动后，这里会显示佩戴时段。</translation>
    </message>
    <message>
        <source>Orientation marks correct the built-in model, which is not the source of this recording&apos;s activities. Run it with Models › Classify.</source>
        <translation>朝向标记用于更正内置模型，而该记录的活动并非来自内置模型。请用 模型 › 分类 运行它。</translation>
    </message>
    <message>
        <source>The selection contains no orientation mark.</source>
        <translation>所选时段中没有朝向标记。</translation>
    </message>
    <message>
        <source>Mark a known posture…</source>
        <translation>标记已知姿势…</translation>
    </message>
    <message>
        <source>No upright axis. Drag across a posture that you know</source>
        <translation>没有竖直轴。请拖选一段您已知的姿势</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>This needs a classifier of the study&apos;s own, because the built-in model holds no examples. Train one with Models › Train.</source>
        <translation>这需要研究自己的分类器，因为内置模型不含样例。请用 模型 › 训练 训练一个。</translation>
    </message>
    <message>
        <source>%1, by the built-in model: %2</source>
        <translation>%1，内置模型的判断：%2</translation>
    </message>
    <message>
        <source>from the file, or else guessed from the signal</source>
        <translation>取自文件，否则根据信号推测</translation>
    </message>
    <message>
        <source>Or drop a recording on this window to get its diary. You can also drop a study or a data set.</source>
        <translation>或将一条记录拖到此窗口上以生成其日记。也可以拖入研究或数据集。</translation>
    </message>
    <message>
        <source>The study is saved in %1.</source>
        <translation>研究已保存在 %1。</translation>
    </message>
    <message>
        <source>Walking used</source>
        <translation>所用步行时长</translation>
    </message>
    <message>
        <source>Sitting or lying, bed included</source>
        <translation>坐或躺卧（含卧床）</translation>
    </message>
    <message>
        <source>Confirm placement</source>
        <translation>确认佩戴位置</translation>
    </message>
    <message>
        <source>For %1 no walking shows which way is up, so postures are unsure. Select some seconds there in which the person stood, or else sat upright.</source>
        <translation>有 %1 没有步行可用来确定竖直方向，因此姿势不确定。请在其中选择此人站立（或端坐）的几秒。</translation>
    </message>
</context>
</TS>
