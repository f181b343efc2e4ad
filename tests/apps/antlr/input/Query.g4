// A dialect of SQL with procedures, written to give the ANTLR tool a realistic load.
grammar Query;

options { caseInsensitive = true; }

script: (statement? ';')* statement? EOF;
statement
    : query
    | insert
    | update
    | deleteFrom
    | merge
    | createTable
    | createView
    | createIndex
    | createSequence
    | createFunction
    | createTrigger
    | createSchema
    | alterTable
    | drop
    | truncate
    | grant
    | revoke
    | transaction
    | call
    | explain
    ;
explain: EXPLAIN ANALYZE? statement;
call: CALL qualifiedName '(' expressionList? ')';
query: withClause? queryBody orderBy? limit? lockingClause?;
withClause: WITH RECURSIVE? namedQuery (',' namedQuery)*;
namedQuery: name columnList? AS subquery;
subquery: '(' query ')';
queryBody
    : queryBody INTERSECT quantifier? queryBody
    | queryBody (UNION | EXCEPT) quantifier? queryBody
    | select
    | values
    | subquery
    ;
quantifier: ALL | DISTINCT;
select: SELECT quantifier? selectList fromClause? whereClause? groupBy? having? windowClause?;
selectList: selectItem (',' selectItem)*;
selectItem: (qualifiedName '.')? '*' | expression alias?;
alias: AS? name;
fromClause: FROM relation (',' relation)*;
relation
    : relation joinKind? JOIN relation joinCondition
    | relation CROSS JOIN aliasedRelation
    | relation NATURAL joinKind? JOIN aliasedRelation
    | aliasedRelation
    ;
joinKind: INNER | (LEFT | RIGHT | FULL) OUTER?;
joinCondition: ON expression | USING columnList;
aliasedRelation: primaryRelation (alias columnList?)? sample?;
primaryRelation: qualifiedName | LATERAL? subquery | unnest | '(' relation ')';
unnest: UNNEST '(' expressionList ')' (WITH ORDINALITY)?;
sample: TABLESAMPLE name '(' expression ')';
whereClause: WHERE expression;
groupBy: GROUP BY groupingElement (',' groupingElement)*;
groupingElement: rollup | cube | groupingSets | expression;
rollup: ROLLUP '(' expressionList ')';
cube: CUBE '(' expressionList ')';
groupingSets: GROUPING SETS '(' groupingElement (',' groupingElement)* ')';
having: HAVING expression;
windowClause: WINDOW namedWindow (',' namedWindow)*;
namedWindow: name AS window;
window: '(' name? partitionBy? orderBy? frame? ')';
partitionBy: PARTITION BY expressionList;
frame: (ROWS | RANGE) (frameBound | BETWEEN frameBound AND frameBound);
frameBound: (UNBOUNDED | value) (PRECEDING | FOLLOWING) | CURRENT ROW;
orderBy: ORDER BY sortItem (',' sortItem)*;
sortItem: expression (ASC | DESC)? nullOrder?;
nullOrder: NULLS (FIRST | LAST);
limit: LIMIT value (OFFSET value)? | FETCH FIRST value ROWS ONLY;
lockingClause: FOR UPDATE (OF qualifiedName)? NOWAIT?;
values: VALUES row (',' row)*;
row: '(' expressionList ')';
insert: INSERT INTO qualifiedName columnList? (query | DEFAULT VALUES) onConflict? returning?;
onConflict: ON CONFLICT columnList? DO (NOTHING | UPDATE assignments whereClause?);
returning: RETURNING selectList;
update: UPDATE qualifiedName alias? assignments fromClause? whereClause? returning?;
assignments: SET assignment (',' assignment)*;
assignment: name '=' (expression | DEFAULT) | columnList '=' subquery;
deleteFrom: DELETE FROM qualifiedName alias? whereClause? returning?;
merge: MERGE INTO qualifiedName alias? USING relation ON expression mergeCase+;
mergeCase: WHEN NOT? MATCHED (AND expression)? THEN mergeAction;
mergeAction: UPDATE assignments | DELETE | INSERT columnList? VALUES row;
truncate: TRUNCATE TABLE qualifiedName;
createSchema: CREATE SCHEMA ifNotExists? name;
createTable: CREATE TEMPORARY? TABLE ifNotExists? qualifiedName (tableElements | AS query);
ifNotExists: IF NOT EXISTS;
ifExists: IF EXISTS;
tableElements: '(' tableElement (',' tableElement)* ')';
tableElement: column | tableConstraint;
column: name dataType columnConstraint*;
columnConstraint
    : constraintName? (NOT? NULL | PRIMARY KEY | UNIQUE | check | references | defaultValue | generated)
    ;
tableConstraint: constraintName? ((PRIMARY KEY | UNIQUE) columnList | check | foreignKey);
constraintName: CONSTRAINT name;
check: CHECK '(' expression ')';
defaultValue: DEFAULT value;
generated: GENERATED ALWAYS AS (IDENTITY sequenceOption* | '(' expression ')');
foreignKey: FOREIGN KEY columnList references;
references: REFERENCES qualifiedName columnList? (ON (DELETE | UPDATE) referentialAction)*;
referentialAction: dropBehaviour | SET (NULL | DEFAULT);
createView: CREATE orReplace? MATERIALIZED? VIEW qualifiedName columnList? AS query;
orReplace: OR REPLACE;
createIndex
    : CREATE UNIQUE? INDEX ifNotExists? name ON qualifiedName '(' sortItem (',' sortItem)* ')' whereClause?
    ;
createSequence: CREATE SEQUENCE ifNotExists? qualifiedName sequenceOption*;
sequenceOption: START WITH signedNumber | INCREMENT BY signedNumber | CYCLE;
alterTable: ALTER TABLE ifExists? qualifiedName alteration (',' alteration)*;
alteration
    : ADD COLUMN column
    | ADD tableConstraint
    | DROP (COLUMN | CONSTRAINT) name dropBehaviour?
    | ALTER COLUMN name columnChange
    | RENAME (COLUMN name)? TO name
    ;
columnChange: SET (defaultValue | NOT NULL) | DROP (DEFAULT | NOT NULL) | TYPE dataType;
drop: DROP objectKind ifExists? qualifiedName dropBehaviour?;
objectKind: TABLE | VIEW | INDEX | SEQUENCE | SCHEMA | FUNCTION | TRIGGER;
dropBehaviour: CASCADE | RESTRICT;
grant: GRANT privileges TO nameList (WITH GRANT OPTION)?;
revoke: REVOKE privileges FROM nameList dropBehaviour?;
privileges: (ALL | privilege (',' privilege)*) ON objectKind? qualifiedName;
privilege: (SELECT | INSERT | UPDATE | REFERENCES) columnList? | DELETE;
transaction: START TRANSACTION isolation? | COMMIT | ROLLBACK (TO savepoint)? | savepoint;
isolation: ISOLATION LEVEL (SERIALIZABLE | REPEATABLE READ | READ COMMITTED);
savepoint: SAVEPOINT name;
createFunction
    : CREATE orReplace? FUNCTION qualifiedName '(' (parameter (',' parameter)*)? ')' RETURNS dataType block
    ;
parameter: (IN | OUT)? name dataType defaultValue?;
createTrigger
    : CREATE TRIGGER name (BEFORE | AFTER) triggerEvent (OR triggerEvent)* ON qualifiedName (FOR EACH ROW)? block
    ;
triggerEvent: INSERT | DELETE | UPDATE (OF nameList)?;
block: BEGIN (declaration ';')* steps handler* END;
declaration: DECLARE nameList dataType defaultValue?;
handler: EXCEPTION WHEN name THEN steps;
steps: (step ';')*;
step: block | ifStep | whileStep | forStep | returnStep | raiseStep | assignments | statement;
ifStep: IF expression THEN steps (ELSEIF expression THEN steps)* (ELSE steps)? END IF;
whileStep: WHILE expression DO steps END WHILE;
forStep: FOR name IN subquery DO steps END FOR;
returnStep: RETURN expression?;
raiseStep: RAISE name STRING?;
expressionList: expression (',' expression)*;
expression
    : NOT expression # Negation
    | expression AND expression # Conjunction
    | expression OR expression # Disjunction
    | value predicate? # Test
    ;
predicate
    : comparison (value | (ALL | ANY) subquery)
    | NOT? BETWEEN value AND value
    | NOT? IN (subquery | row)
    | NOT? LIKE value (ESCAPE value)?
    | IS NOT? (NULL | TRUE | FALSE | DISTINCT FROM value)
    ;
comparison: '=' | '<>' | '<' | '<=' | '>' | '>=';
value
    : value '[' value ']' # Subscript
    | value '::' dataType # Conversion
    | sign=('+' | '-') value # Signed
    | left=value op=('*' | '/' | '%') right=value # Product
    | left=value op=('+' | '-') right=value # Sum
    | left=value '||' right=value # Concatenation
    | primary # Operand
    ;
primary
    : literal
    | PARAMETER
    | functionCall
    | caseExpression
    | cast
    | extract
    | array
    | EXISTS? subquery
    | qualifiedName
    | row
    ;
functionCall: qualifiedName '(' ('*' | quantifier? expressionList orderBy?)? ')' filter? over?;
filter: FILTER '(' whereClause ')';
over: OVER (name | window);
caseExpression: CASE expression? whenClause+ (ELSE expression)? END;
whenClause: WHEN expression THEN expression;
cast: CAST '(' expression AS dataType ')';
extract: EXTRACT '(' timeField FROM value ')';
array: ARRAY '[' expressionList? ']';
literal: NUMBER | STRING | TRUE | FALSE | NULL | (DATE | TIMESTAMP) STRING | interval;
interval: INTERVAL STRING timeField (TO timeField)?;
timeField: YEAR | MONTH | DAY | HOUR | MINUTE | SECOND;
signedNumber: '-'? NUMBER;
dataType
    : dataType ARRAY
    | ROW '(' column (',' column)* ')'
    | TIMESTAMP (WITH TIME ZONE)?
    | DATE
    | name precision?
    ;
precision: '(' NUMBER (',' NUMBER)? ')';
columnList: '(' nameList ')';
nameList: name (',' name)*;
qualifiedName: name ('.' name)*;
name: WORD | QUOTED_NAME | softKeyword;
softKeyword: FIRST | LAST | KEY | LEVEL | OPTION | TYPE | ZONE | timeField;

ADD: 'add'; AFTER: 'after'; ALL: 'all'; ALTER: 'alter';
ALWAYS: 'always'; ANALYZE: 'analyze'; AND: 'and'; ANY: 'any';
ARRAY: 'array'; AS: 'as'; ASC: 'asc'; BEFORE: 'before';
BEGIN: 'begin'; BETWEEN: 'between'; BY: 'by'; CALL: 'call';
CASCADE: 'cascade'; CASE: 'case'; CAST: 'cast'; CHECK: 'check';
COLUMN: 'column'; COMMIT: 'commit'; COMMITTED: 'committed'; CONFLICT: 'conflict';
CONSTRAINT: 'constraint'; CREATE: 'create'; CROSS: 'cross'; CUBE: 'cube';
CURRENT: 'current'; CYCLE: 'cycle'; DATE: 'date'; DAY: 'day';
DECLARE: 'declare'; DEFAULT: 'default'; DELETE: 'delete'; DESC: 'desc';
DISTINCT: 'distinct'; DO: 'do'; DROP: 'drop'; EACH: 'each';
ELSE: 'else'; ELSEIF: 'elseif'; END: 'end'; ESCAPE: 'escape';
EXCEPT: 'except'; EXCEPTION: 'exception'; EXISTS: 'exists'; EXPLAIN: 'explain';
EXTRACT: 'extract'; FALSE: 'false'; FETCH: 'fetch'; FILTER: 'filter';
FIRST: 'first'; FOLLOWING: 'following'; FOR: 'for'; FOREIGN: 'foreign';
FROM: 'from'; FULL: 'full'; FUNCTION: 'function'; GENERATED: 'generated';
GRANT: 'grant'; GROUP: 'group'; GROUPING: 'grouping'; HAVING: 'having';
HOUR: 'hour'; IDENTITY: 'identity'; IF: 'if'; IN: 'in';
INCREMENT: 'increment'; INDEX: 'index'; INNER: 'inner'; INSERT: 'insert';
INTERSECT: 'intersect'; INTERVAL: 'interval'; INTO: 'into'; IS: 'is';
ISOLATION: 'isolation'; JOIN: 'join'; KEY: 'key'; LAST: 'last';
LATERAL: 'lateral'; LEFT: 'left'; LEVEL: 'level'; LIKE: 'like';
LIMIT: 'limit'; MATCHED: 'matched'; MATERIALIZED: 'materialized'; MERGE: 'merge';
MINUTE: 'minute'; MONTH: 'month'; NATURAL: 'natural'; NOT: 'not';
NOTHING: 'nothing'; NOWAIT: 'nowait'; NULL: 'null'; NULLS: 'nulls';
OF: 'of'; OFFSET: 'offset'; ON: 'on'; ONLY: 'only';
OPTION: 'option'; OR: 'or'; ORDER: 'order'; ORDINALITY: 'ordinality';
OUT: 'out'; OUTER: 'outer'; OVER: 'over'; PARTITION: 'partition';
PRECEDING: 'preceding'; PRIMARY: 'primary'; RAISE: 'raise'; RANGE: 'range';
READ: 'read'; RECURSIVE: 'recursive'; REFERENCES: 'references'; RENAME: 'rename';
REPEATABLE: 'repeatable'; REPLACE: 'replace'; RESTRICT: 'restrict'; RETURN: 'return';
RETURNING: 'returning'; RETURNS: 'returns'; REVOKE: 'revoke'; RIGHT: 'right';
ROLLBACK: 'rollback'; ROLLUP: 'rollup'; ROW: 'row'; ROWS: 'rows';
SAVEPOINT: 'savepoint'; SCHEMA: 'schema'; SECOND: 'second'; SELECT: 'select';
SEQUENCE: 'sequence'; SERIALIZABLE: 'serializable'; SET: 'set'; SETS: 'sets';
START: 'start'; TABLE: 'table'; TABLESAMPLE: 'tablesample'; TEMPORARY: 'temporary';
THEN: 'then'; TIME: 'time'; TIMESTAMP: 'timestamp'; TO: 'to';
TRANSACTION: 'transaction'; TRIGGER: 'trigger'; TRUE: 'true'; TRUNCATE: 'truncate';
TYPE: 'type'; UNBOUNDED: 'unbounded'; UNION: 'union'; UNIQUE: 'unique';
UNNEST: 'unnest'; UPDATE: 'update'; USING: 'using'; VALUES: 'values';
VIEW: 'view'; WHEN: 'when'; WHERE: 'where'; WHILE: 'while';
WINDOW: 'window'; WITH: 'with'; YEAR: 'year'; ZONE: 'zone';

WORD: [a-z_] [a-z_0-9]*;
QUOTED_NAME: '"' (~'"' | '""')+ '"';
STRING: '\'' (~'\'' | '\'\'')* '\'';
NUMBER: (DIGITS ('.' DIGITS?)? | '.' DIGITS) ('e' [+-]? DIGITS)?;
PARAMETER: '?' | '$' DIGITS;
fragment DIGITS: [0-9]+;
COMMENT: ('--' ~[\r\n]* | '/*' .*? '*/') -> channel(HIDDEN);
SPACE: [ \t\r\n]+ -> skip;
