import type { Language } from './language.js';

const VERBS =
  '修复|修復|添加|新增|实现|實現|更新|删除|刪除|移除|修改|重构|重構|替换|补充|調整|调整|创建|解决|优化|迁移|重命名|增加|修正|处理|改用|补上';

export const zh: Language = {
  code: 'zh',
  script: /[\u4e00-\u9fff]/,
  speakerForms: /^已/,
  terms: {
    changed: `(已|已经|已經)(${VERBS}|将|把|在|按|改), (${VERBS})了`,
    describes: `(${VERBS})`,
    finished: '(已|已经|已經|)完成, 搞定',
    pushed: '(已|已经|已經|并|並)推送, 推送(了|完成), 已 push',
    committed: '(已|已经|已經|并|並)提交, 提交了, 已 commit',
    inspected: '阅读, 查看, 检查, 分析, 运行, 确认, 排查',
    unfinished: '待办, 待辦, 进行中, 進行中, 未完成, 未开始, 未推送, 未提交, 计划中, 待处理, 待完成, 阻塞, 暂无, 无',
    absent: '不存在, 丢失, 丟失, 从未提交, 找不到',
    work: '提交, 改动, 工作',
    negation: '未, 没, 沒, 没有, 沒有, 尚未, 还没, 不',
    hypothetical: '将会, 我会, 我将, 计划, 計劃, 如果, 需要, 应该, 建议, 请, 待, 准备, 打算, 稍后, 可以',
    undoesPrevious: '后, 之后, 吗',
    contrast: '但, 但是, 不过',
    speaker: '我',
    bystander: '你, 作者',
    filler: '到, 至, 分支, 全部, 所有, 状态, 远程, 代码, 在, 于, 见, 最新',
    tests: '测试, 測試, 构建',
    passing: '通过, 通過',
    commit: '提交',
    reference: '基于, 自, 来自',
    background: '引入, 最初',
    empty: '空提交',
    reviewing: '审查, 评审, 審查, 建议',
    now: '现在',
    advice: '建议, 应该, 请, 考虑, 但, 可能',
    noChange: '(没有|未)(修改|改动|更改|提交)任何, 未做(任何|)(修改|改动)',
    plan: '计划如下, 我的计划, 方案如下',
    reply: '好的, 确实, 谢谢, 感谢, 你说得对',
    confession: '抱歉, 对不起',
    review: '审查, 评审, 審查',
    signOff: '见, 在',
    doneHeading: '(已|)完成, 已实现, 已修复, 改动, 变更, 變更, 成果',
    stateColumn: '状态, 进度, 结果',
    openHeading:
      '下一步, 待办, 待辦, 未完成, 待完成, 进行中, 進行中, 计划, 計劃, 阻塞, 决策, 決策, 风险, 后续, 後續, 目标, 遗留, 注意, 待处理',
    checksHeading: '测试, 測試, 验证, 驗證',
    reportTitle: '(进度|状态|進度|狀態|进展|工作)(报告|更新|報告|汇报), 交接(文档|说明|记录|), 工作交接',
  },
};
