import type { Language } from './language.js';

const VERBS =
  '추가|수정|구현|삭제|제거|변경|적용|반영|해결|작성|생성|개선|교체|이동|분리|정리|업데이트|리팩터링|리팩토링|처리';

export const ko: Language = {
  code: 'ko',
  script: /[\uac00-\ud7af]/,
  speakerForms: /(?:했|하 였|쳤|었|렸|겼|꿨)$(?<!되 었)/,
  terms: {
    changed: `(${VERBS})(했|하였|함|됨|되었|됐), 고쳤, 만들었, 바꿨, 옮겼, 도록 했`,
    describes: `(${VERBS})`,
    finished: '완료(했|됨|되었|), 마쳤, 끝냈',
    pushed: '(푸시|푸쉬|push )(했|하였|함|됨|완료|되었), 올렸',
    committed: '(커밋|commit )(했|하였|함|됨|완료|되었|하고)',
    inspected: '확인, 조사, 검토, 분석, 실행, 읽',
    unfinished: '미완료, 미착수, 미구현, 진행 중, 예정, 대기, 보류, 없음',
    absent: '존재하지 않, 유실, 사라졌, 찾을 수 없',
    work: '커밋, 작업, 변경 사항',
    negation: '미, 안, 못, 아직',
    hypothetical: '만약, 앞으로',
    undoesPrevious: '하지 않, 되지 않, 지 않, 지 못, 예정, 하겠, 할, 하면, 되면, 해 주세요, 필요, 해야, 나요',
    contrast: '하지만, 그러나',
    filler: '에, 에서, 을, 를, 은, 는, 브랜치, 모두, 상태, 습니다, 최신',
    tests: '테스트, 빌드',
    passing: '통과, 성공',
    commit: '커밋',
    background: '도입되, 원래',
    empty: '빈 커밋',
    reviewing: '리뷰 결과, 코드 리뷰, 제안',
    now: '이제',
    advice: '좋습니다, 좋겠, 고려, 권장, 해야, 주세요, 수 있',
    noChange: '(변경|수정)하지 않았, 변경 사항(은|이|) 없',
    plan: '계획입니다, 계획은, 진행할까요',
    reply: '맞습니다, 감사합니다, 지적',
    confession: '죄송',
    review: '리뷰',
    bystander: '님이, 님께서, 작성자',
    doneHeading: '완료, 변경 사항, 변경 내용, 한 일, 작업 내용, 성과',
    openHeading: '다음, 할 일, 남은, 미완료, 진행 중, 예정, 계획, 블로커, 결정, 위험, 주의, 목표, 향후',
    checksHeading: '테스트, 검증',
    reportTitle: '인수인계, 핸드오프, (진행|상태|작업|진행 상황) (보고서|보고|업데이트)',
  },
};
