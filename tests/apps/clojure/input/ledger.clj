;; Keeps a ledger: generates postings, settles them in transactions, and reports on them.
(ns ledger
  (:require [clojure.string :as str]
            [clojure.set :as set]
            [clojure.walk :as walk]))

(defprotocol Priced
  (price [this]))

(defrecord Sale [account units cents]
  Priced
  (price [_] (* units cents)))

(defrecord Refund [account cents]
  Priced
  (price [_] (- cents)))

(defmacro section [title & body]
  `(do (println (str "== " ~title)) ~@(for [form body] `(prn ~form))))

(def accounts (mapv #(keyword (str "account-" %)) (range 40)))

(def postings
  (let [random (java.util.Random. 7)]
    (vec (for [_ (range 60000)
               :let [account (accounts (.nextInt random 40))]]
           (if (zero? (.nextInt random 9))
             (->Refund account (.nextInt random 5000))
             (->Sale account (inc (.nextInt random 12)) (.nextInt random 900)))))))

(defmulti label class)
(defmethod label Sale [{:keys [units]}] (if (> units 6) :bulk :retail))
(defmethod label :default [_] :refund)

(def balances (zipmap accounts (repeatedly #(ref 0))))

(defn settle [batch]
  (doseq [posting batch]
    (dosync (alter (balances (:account posting)) + (price posting)))))

(def primes
  (lazy-cat [2] (filter (fn [n] (not-any? #(zero? (rem n %)) (take-while #(<= (* % %) n) primes)))
                        (iterate #(+ 2 %) 3))))

(defn queens [n]
  (letfn [(safe? [board column]
            (not-any? (fn [[distance other]] (#{0 (inc distance)} (abs (- other column))))
                      (map-indexed vector board)))]
    (nth (iterate #(for [board % column (range n) :when (safe? board column)] (cons column board)) [()]) n)))

(run! deref (mapv #(future (settle %)) (partition-all 3000 (take 12000 postings))))

(section "ledger"
  (into (sorted-map) (frequencies (map label postings)))
  (transduce (comp (map price) (filter pos?)) + postings)
  (->> balances (map (fn [[k v]] [k @v])) (sort-by second >) (take 3))
  (/ (reduce + (map price postings)) (count postings))
  (->> postings (group-by :account) (map (fn [[k v]] [(count v) k])) sort last))

(section "sequences"
  (nth primes 3000)
  (count (queens 7))
  (reduce *' (range 1 30))
  (sort (set/intersection (set (take 50 primes)) (set (range 3 200 10))))
  (str/join "," (map str/upper-case (re-seq #"\w+" "debit and credit"))))

(section "code"
  (eval (walk/postwalk-replace {'x 6} '(let [y (* x x)] (loop [i 0 sum 0] (if (< i y) (recur (inc i) (+ sum i)) sum)))))
  (str (proxy [java.util.AbstractList] [] (size [] 3) (get [i] (* i i))))
  (sort (reify java.util.Comparator (compare [_ a b] (compare (count a) (count b)))) ["ccc" "a" "bb"])
  (try (/ 1 0) (catch ArithmeticException e (ex-message e))))

(shutdown-agents)
